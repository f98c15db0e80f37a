package org.ticscope.sim.debug.explain.ask;

import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;

/** What can be asked about a mobj. */
public enum Question {
    WAKE("Why didn't it wake?"),
    ATTACK("Why didn't it attack?"),
    DIRECTION("Why this direction?"),
    TARGET("Why this target?"),
    TELEPORT("Why didn't it teleport?"),
    MISS("Why did this shot miss?"),
    HURT("Who hurt me?");

    private final String title;

    Question(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether it asks what a living monster decided. The others ask what befell any mobj. */
    public boolean isAboutADecision() {
        return this != TELEPORT && this != MISS && this != HURT;
    }

    /** Answers for a moment. One inside a turn counts as the end of that turn, so that its decision is known. */
    public Answer ask(Run run, Cursor cursor, int mobj) {
        return ask(run, cursor, mobj, Progress.NONE);
    }

    /** The same. A search that the progress cancels ends with a {@code CancellationException}. */
    public Answer ask(Run run, Cursor cursor, int mobj, Progress progress) {
        var inquiry = new Inquiry(new EventFinder(run, progress), cursor, mobj);
        if (!isAboutADecision() || !inquiry.isSettledBeforehand(this)) {
            switch (this) {
                case WAKE -> new WhyAsleep(inquiry).answer();
                case ATTACK -> new WhyNoAttack(inquiry).answer();
                case DIRECTION -> new WhyThisDirection(inquiry).answer();
                case TARGET -> new WhyThisTarget(inquiry).answer();
                case TELEPORT -> new WhyNoTeleport(inquiry).answer();
                case MISS -> new WhyMissed(inquiry).answer();
                case HURT -> new WhoHurtIt(inquiry).answer();
            }
        }
        return new Answer(this, inquiry.reasons());
    }
}
