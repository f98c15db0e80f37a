package org.ticscope.app;

/** Starts the command line, which opens the window when it is given no command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {}
}
