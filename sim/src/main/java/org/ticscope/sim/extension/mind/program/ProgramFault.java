package org.ticscope.sim.extension.mind.program;

/** A failure that is the program's own, and so becomes part of its recording. */
final class ProgramFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String file;

    /** The file is "" for the main one. */
    ProgramFault(int line, String file, String cause) {
        super(cause);
        this.line = line;
        this.file = file;
    }

    Report.Failed report() {
        return new Report.Failed(line, file, String.valueOf(getMessage()));
    }
}
