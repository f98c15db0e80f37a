package org.ticscope.sim.text;

/** Keeps users' text as text in a page. */
public final class Html {
    private Html() {}

    /** Safe between tags, and in an attribute in double quotes. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
