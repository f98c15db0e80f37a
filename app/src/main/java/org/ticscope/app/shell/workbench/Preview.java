package org.ticscope.app.shell.workbench;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;

/**
 * A change that is being made. Until it is cancelled, or made with {@link Workbench#edit}, the workbench's frame is from
 * a copy of the session that has it, so every overlay and panel shows it. Play waits meanwhile.
 */
public final class Preview {
    private final Workbench bench;
    private final SessionThread thread;
    private @Nullable Change change;
    private boolean wasPlaying;

    Preview(Workbench bench, SessionThread thread) {
        this.bench = bench;
        this.thread = thread;
        bench.playingProperty().addListener((property, old, playing) -> {
            if (playing) {
                cancel();
            }
        });
        bench.pickProperty().addListener((property, old, now) -> {
            if (old != null && old.preview() != null) {
                cancel();
            }
        });
    }

    /** Replaces the change on show. It returns at once, and the frame follows. */
    public void show(Change next) {
        if (change == null) {
            wasPlaying = bench.isPlaying();
            bench.pause();
        }
        if (!next.equals(change)) {
            change = next;
            thread.preview(next);
        }
    }

    public boolean isActive() {
        return change != null;
    }

    public void cancel() {
        if (change != null) {
            endWith(() -> thread.preview(null));
        }
    }

    /** The last step publishes the next frame, so the old one never shows between a preview and its edit. */
    void endWith(Runnable lastStep) {
        boolean resumes = change != null && wasPlaying;
        change = null;
        thread.dropPreview();
        lastStep.run();
        if (resumes) {
            bench.play();
        }
    }
}
