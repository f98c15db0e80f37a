package org.ticscope.sim.input;

/** Input that Ticscope refuses. The message is for the user: it names the file, the place and the cause. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
