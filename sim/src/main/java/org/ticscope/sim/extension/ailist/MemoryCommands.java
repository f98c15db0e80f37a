package org.ticscope.sim.extension.ailist;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.Units;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The commands that store something or say something. Each answers whether it had anyone to act on. */
record MemoryCommands(Turn turn) {
    private static final int MOST_ALERT = 255;
    private static final int SQUAD_RANGE = Fixed.of(1000);

    boolean zeroTimer() {
        turn.chr().timerTics = 0;
        return stored(turn.chr(), ListTopic.Register.TIMER, 0);
    }

    boolean runTimer(boolean running) {
        turn.chr().timerRunning = running;
        return stored(turn.chr(), ListTopic.Register.TIMER_RUNNING, running ? 1 : 0);
    }

    boolean drawByte() {
        turn.chr().randomByte = turn.world().extensions.random(turn.probe(), ListTopic.RANDOM_BYTE);
        return true;
    }

    boolean setViewDistance(int range) {
        turn.chr().viewDistance = range;
        return stored(turn.chr(), ListTopic.Register.VIEW_DISTANCE, Fixed.whole(Units.range(range)));
    }

    boolean assignPath(int path) {
        turn.chr().path = path;
        return stored(turn.chr(), ListTopic.Register.PATH, path);
    }

    boolean setFlags(@Nullable Chr whose, int mask, int bank, boolean on) {
        if (whose == null) {
            return false;
        }
        if (bank == 0) {
            whose.bank0 = switched(whose.bank0, mask, on);
            return stored(whose, ListTopic.Register.BANK_0, whose.bank0);
        }
        whose.bank1 = switched(whose.bank1, mask, on);
        return stored(whose, ListTopic.Register.BANK_1, whose.bank1);
    }

    boolean setStageFlags(int mask, boolean on) {
        turn.lists().stageFlags = switched(turn.lists().stageFlags, mask, on);
        return stored(turn.chr(), ListTopic.Register.STAGE_FLAGS, turn.lists().stageFlags);
    }

    private static int switched(int flags, int mask, boolean on) {
        return on ? flags | mask : flags & ~mask;
    }

    boolean flagsAre(int flags, int mask, int want) {
        return turn.probe().test(ListTopic.FLAGS, ((flags & mask) != 0) == (want != 0), flags, mask, want != 0 ? 1 : 0);
    }

    /** A new target erases what was seen and heard of the old one. */
    boolean setTarget(int who, boolean theirs) {
        Chr chr = turn.chr();
        Mobj named = turn.mobj(who);
        Mobj target = named != null && theirs ? turn.targetOf(named) : named;
        if (target == null) {
            return false;
        }
        if (target.id != Mobj.idOf(turn.find(Codes.TARGET))) {
            chr.target = target.id == Mobj.idOf(turn.find(Codes.PLAYER)) ? 0 : target.id;
            chr.sawAt = Chr.NEVER;
            chr.heardAt = Chr.NEVER;
            chr.hears = false;
        }
        return stored(chr, ListTopic.Register.TARGET, target.id);
    }

    boolean addAlertness(@Nullable Chr whose, int amount) {
        if (whose == null) {
            return false;
        }
        whose.alertness = Math.max(0, Math.min(whose.alertness + amount, MOST_ALERT));
        return stored(whose, ListTopic.Register.ALERTNESS, whose.alertness);
    }

    /** Walls make no difference. */
    boolean alertSquad(int amount) {
        Mobj body = turn.mobj(Codes.SELF);
        if (body == null) {
            return false;
        }
        for (Mobj other : turn.world().level.thinkers.mobjs()) {
            Chr mate = turn.lists().character(other.id);
            if (mate != null
                    && other.id != body.id
                    && other.health > 0
                    && mate.role.squad() == turn.chr().role.squad()
                    && turn.compare(ListTopic.DISTANCE, Spot.of(body).distanceTo(Spot.of(other)), SQUAD_RANGE, true)) {
                addAlertness(mate, amount);
            }
        }
        return true;
    }

    /** There is one screen, so the player that the message is for makes no difference. */
    boolean show(int textId) {
        turn.lists()
                .say(
                        turn.world(),
                        turn.chr(),
                        true,
                        Objects.requireNonNullElse(turn.lists().script().text(textId), "(text " + textId + ")"));
        return true;
    }

    boolean log(String text) {
        turn.lists().say(turn.world(), turn.chr(), false, text.strip());
        return true;
    }

    private boolean stored(Chr whose, ListTopic.Register register, int value) {
        turn.stored(whose, register, value);
        return true;
    }
}
