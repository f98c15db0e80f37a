package org.ticscope.app.shell.mapview;

import org.ticscope.app.shell.workbench.Workbench;

/** Driving that begins in a pause waits for the driver's first move, so that no tic passes before they are ready. */
final class DrivingStart {
    private boolean waiting;

    DrivingStart(Workbench bench) {
        bench.drivingProperty().addListener((property, old, driving) -> {
            waiting = driving && !bench.isPlaying();
        });
        // After this a pause is the driver's own, in which they may hold a key and step tic by tic.
        bench.playingProperty().addListener((property, old, playing) -> {
            waiting = false;
        });
        bench.driver().onMove(() -> {
            if (waiting) {
                bench.play();
            }
        });
    }

    boolean isWaiting() {
        return waiting;
    }
}
