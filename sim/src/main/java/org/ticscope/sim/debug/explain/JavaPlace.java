package org.ticscope.sim.debug.explain;

/** A place in play's Java, as an offset into its file's text. */
public record JavaPlace(JavaFile file, int offset) {
    /** From 1. */
    public int line() {
        return 1
                + (int) file.text()
                        .chars()
                        .limit(offset)
                        .filter(letter -> letter == '\n')
                        .count();
    }

    /** The method that it is in, such as "Chase.startsMelee". */
    public String method() {
        return file.methods().stream()
                .filter(method -> method.start() <= offset)
                .reduce((earlier, later) -> later)
                .map(method -> file.name() + "." + method.name())
                .orElse(file.name());
    }
}
