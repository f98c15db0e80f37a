package org.ticscope.sim.play;

import org.ticscope.sim.input.BadInputException;

/** Thrown where Doom would hang or crash. The world is left in mid-tic and must not be run further. */
public final class HaltException extends BadInputException {
    private static final long serialVersionUID = 1L;

    public HaltException(String message) {
        super(message);
    }
}
