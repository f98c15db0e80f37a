package org.ticscope.app.features.scenes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.ScenePoint;
import org.ticscope.sim.scenario.ThingRewriter;

/**
 * A scenario's text with a run's edits written into it, as if they had been made before its first tic.
 *
 * @param leftOut the edits that a scenario cannot say
 */
record KeptEdits(String text, List<String> leftOut) {
    /** It replays the run, so it is work for the background. */
    static KeptEdits of(Run run, String text) {
        Scenario scenario = Objects.requireNonNull(run.game().scenario());
        World start = new Session(run.game()).frame().world();
        Map<Integer, ThingRewriter.Changed> things = new TreeMap<>();
        Map<Integer, MobjType> spawned = new HashMap<>();
        List<String> leftOut = new ArrayList<>();
        List<Edit> edits = run.inputs().edits();
        for (int i = 0; i < edits.size(); i++) {
            Change change = edits.get(i).change();
            int id = change instanceof SpawnMobj spawn ? idOf(spawn, run, i) : subjectOf(change, start);
            if (change instanceof SpawnMobj spawn
                    && spawn.type() != MobjType.PLAYER
                    && start.tables.info(spawn.type()).editorNumber() > 0) {
                spawned.put(id, spawn.type());
            }
            Mobj original = start.level.mobj(id);
            boolean placeable = spawned.containsKey(id) || (original != null && original.thingNumber >= 0);
            ThingRewriter.Changed thing = things.getOrDefault(id, new ThingRewriter.Changed());
            if (placeable && note(change, thing, original)) {
                things.put(id, thing);
            } else {
                leftOut.add(edits.get(i).text());
            }
        }
        var rewriter = new ThingRewriter(scenario, text);
        things.forEach((id, thing) -> {
            MobjType type = spawned.get(id);
            if (type != null) {
                rewriter.add(type, thing);
            } else if (!rewriter.change(Objects.requireNonNull(start.level.mobj(id)).thingNumber, thing)) {
                leftOut.add(Subject.mobj(id).title(start) + ", which has no place of its own in the text");
            }
        });
        return new KeptEdits(rewriter.text(), List.copyOf(leftOut));
    }

    /** Ids are given out as the run goes, so it is played as far as the spawn. */
    private static int idOf(SpawnMobj spawn, Run run, int index) {
        List<Edit> upTo = run.inputs().edits().subList(0, index + 1);
        var session = new Session(run.game(), new Inputs(upTo, run.inputs().takeover()));
        session.seek(Cursor.after(upTo.get(index).tic()));
        return session.frame().world().level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.type == spawn.type())
                .mapToInt(mobj -> mobj.id)
                .max()
                .orElse(0);
    }

    private static int subjectOf(Change change, World start) {
        if (change instanceof SetField set) {
            return set.subject().kind() == Subject.Kind.MOBJ
                    ? set.subject().number()
                    : Mobj.idOf(set.subject().mobjIn(start));
        }
        return change.mobj();
    }

    private static boolean note(Change change, ThingRewriter.Changed thing, @Nullable Mobj original) {
        if (change instanceof SpawnMobj spawn) {
            thing.at = pointAt(spawn.x(), spawn.y());
            thing.degrees = degreesOf(spawn.angle());
        } else if (change instanceof MoveMobj move) {
            thing.at = pointAt(move.x(), move.y());
        } else if (change instanceof RemoveMobj) {
            thing.removed = true;
        } else {
            return change instanceof SetField set && noteField(set, thing, original);
        }
        return true;
    }

    private static boolean noteField(SetField set, ThingRewriter.Changed thing, @Nullable Mobj original) {
        ScenePoint at = thing.at != null ? thing.at : pointAt(Objects.requireNonNull(original).x, original.y);
        switch (set.field()) {
            case "x" -> thing.at = new ScenePoint(Fixed.whole(set.value()), at.y());
            case "y" -> thing.at = new ScenePoint(at.x(), Fixed.whole(set.value()));
            case "angle" -> thing.degrees = degreesOf(set.value());
            case "MF_AMBUSH" -> thing.ambush = set.value() != 0;
            case "health" -> thing.health = Math.max(1, set.value());
            default -> {
                return false;
            }
        }
        return true;
    }

    private static ScenePoint pointAt(int x, int y) {
        return new ScenePoint(Fixed.whole(x), Fixed.whole(y));
    }

    private static int degreesOf(int angle) {
        return (int) Math.round(Angle.toDegrees(angle));
    }
}
