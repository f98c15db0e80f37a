package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.text.English;

/** "Who hurt me?" The answer is the last blow, the totals, and then a log of this level's damage, newest first. */
final class WhoHurtIt {
    private static final int MOST_LOGGED = 200;
    private static final int MOST_TOTALS = 6;

    /** The damage that one attacker did in one way in one tic, such as a shotgun's pellets. */
    private record Blow(
            Cursor at, Cause cause, String attacker, String means, int hits, int damage, int absorbed, int health) {
        boolean goesOnIn(Blow next) {
            return at.tic() == next.at.tic() && attacker.equals(next.attacker) && means.equals(next.means);
        }

        Blow plus(Blow next) {
            return new Blow(
                    at, cause, attacker, means, hits + 1, damage + next.damage, absorbed + next.absorbed, next.health);
        }

        String words() {
            return damage + " from " + attacker + (means.isEmpty() ? "" : ", " + means)
                    + (hits > 1 ? " (" + hits + " hits)" : "")
                    + (absorbed > 0 ? "; armor took " + absorbed + " more" : "")
                    + (health > 0 ? ". That left " + health + "." : ". That was fatal.");
        }
    }

    private final Inquiry inquiry;
    private final List<Blow> blows = new ArrayList<>();
    private int absorbed;

    WhoHurtIt(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    void answer() {
        inquiry.archive.readLevel(inquiry.world, inquiry.now, this::read);
        if (blows.isEmpty()) {
            inquiry.say(
                    Cause.UNHURT,
                    "Nothing has hurt " + TicStory.nameOf(inquiry.mobj, inquiry.world) + " on this level.");
            return;
        }
        Blow last = blows.get(blows.size() - 1);
        inquiry.say(last.cause, last.at, "The last damage, in tic " + last.at.tic() + ", was " + last.words());
        if (blows.size() > 1) {
            inquiry.say(Cause.DAMAGE_TOTALS, Cursor.after(inquiry.now.tic()), totals());
        }
        for (int i = blows.size() - 2; i >= Math.max(0, blows.size() - MOST_LOGGED); i--) {
            inquiry.say(
                    Cause.DAMAGE_ENTRY,
                    blows.get(i).at,
                    "Tic " + blows.get(i).at.tic() + ": " + blows.get(i).words());
        }
        if (blows.size() > MOST_LOGGED) {
            inquiry.say(
                    Cause.DAMAGE_ENTRY,
                    blows.get(blows.size() - MOST_LOGGED - 1).at,
                    "Ask from here for the " + (blows.size() - MOST_LOGGED) + " before.");
        }
    }

    private String totals() {
        Map<String, Integer> totals = new LinkedHashMap<>();
        blows.forEach(blow -> totals.merge(blow.attacker, blow.damage, Integer::sum));
        List<String> worst = new ArrayList<>(totals.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(MOST_TOTALS)
                .map(total -> total.getValue() + " from " + total.getKey())
                .toList());
        if (totals.size() > MOST_TOTALS) {
            worst.add("the rest from " + English.count(totals.size() - MOST_TOTALS, "other"));
        }
        return "On this level, " + blows.stream().mapToInt(Blow::damage).sum() + " in all: "
                + English.listed(worst, "and") + ".";
    }

    private void read(World world, int tic, Event event) {
        if (event.is(Routine.DAMAGE)) {
            absorbed = 0;
        } else if (event.is(Fact.ARMOR_ABSORBED)) {
            absorbed = event.get("saved");
        } else if (event.is(Fact.DAMAGED)) {
            Mobj victim = world.level.mobj(event.subject());
            // A player suffers in every body that is theirs: a voodoo doll, or one from before a rebirth.
            if (victim != null
                    && (victim.id == inquiry.mobj.id || (victim.isPlayer() && victim.player == inquiry.mobj.player))) {
                add(blow(world, new Cursor(tic, event.step()), event, victim));
            }
        }
    }

    private void add(Blow blow) {
        int last = blows.size() - 1;
        if (last >= 0 && blows.get(last).goesOnIn(blow)) {
            blows.set(last, blows.get(last).plus(blow));
        } else {
            blows.add(blow);
        }
    }

    private Blow blow(World world, Cursor at, Event damaged, Mobj victim) {
        Event dealing = damaged.inside();
        Event deed = dealing == null || dealing.inside() == null ? damaged : dealing.inside();
        Mobj source = world.level.mobj(damaged.get("source"));
        Mobj inflictor = world.level.mobj(damaged.get("inflictor"));
        Cause cause = Cause.HURT_BY_MOBJ;
        String attacker;
        if (source != null) {
            attacker = TicStory.nameOf(source, world);
        } else if (damaged.get("source") != 0) {
            attacker = "mobj " + damaged.get("source");
        } else if (inflictor != null) {
            attacker = TicStory.nameOf(inflictor, world);
        } else if (deed.is(EditTopic.EDIT)) {
            cause = Cause.EDITED;
            attacker = "an edit";
        } else {
            cause = Cause.HURT_BY_MAP;
            attacker = deed.is(Routine.CHANGE_SECTOR)
                    ? "crushing in sector " + deed.get("sector")
                    : "the floor of sector " + victim.sector;
        }
        boolean doll = victim.isPlayer() && Mobj.idOf(world.players[victim.player].mobj) != victim.id;
        String means = English.joined(
                ", ",
                cause == Cause.HURT_BY_MOBJ ? means(deed, inflictor) : "",
                doll ? "through voodoo doll " + victim.id : "");
        int health = doll && damaged.get("health") > 0 ? world.players[victim.player].health : damaged.get("health");
        return new Blow(at, cause, attacker, means, 1, damaged.get("damage"), absorbed, health);
    }

    private static String means(Event deed, @Nullable Mobj inflictor) {
        String thing = inflictor == null ? "missile" : English.inSentence(inflictor.type.title());
        Event shot = deed.inside();
        if (deed.is(Routine.TRACE) && shot != null && shot.is(Routine.SHOOT)) {
            return shot.get("range") < Hitscan.BULLET_RANGE ? "by a blow" : "by gunfire";
        } else if (deed.is(Routine.BLAST)) {
            return "by the " + thing + "'s blast";
        } else if (deed.is(Routine.TELEPORT_MOVE)) {
            return "by a telefrag";
        } else if (deed.is(Routine.CHECK_POSITION)) {
            return inflictor != null && inflictor.has(Flags.SKULLFLY) ? "by its charge" : "by the " + thing;
        } else if (!deed.is(Routine.ACTION)) {
            return "";
        }
        return switch (Action.ALL.get(deed.get("action"))) {
            case VILE_ATTACK -> "by its flame";
            case BFG_SPRAY -> "by the BFG's spray";
            default -> "at close quarters";
        };
    }
}
