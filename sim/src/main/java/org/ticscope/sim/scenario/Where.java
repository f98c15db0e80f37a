package org.ticscope.sim.scenario;

import org.ticscope.sim.input.BadInputException;

/** A place in a scenario's text. Lines and columns count from 1. */
record Where(String file, int line, int column) {
    BadInputException error(String cause) {
        return new BadInputException(file + ":" + line + ":" + column + ": " + cause);
    }

    Where atColumn(int other) {
        return new Where(file, line, other);
    }
}
