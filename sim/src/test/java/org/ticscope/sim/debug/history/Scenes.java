package org.ticscope.sim.debug.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetStateField;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.TicCommand;

/** Small games for the debugger's tests, and random things to do to them. */
public final class Scenes {
    private Scenes() {}

    public static Game of(String drawing, String... statements) {
        return GameLoader.open(Scenario.sketch(drawing, statements));
    }

    /** The player (mobj 1) wakes a zombieman (mobj 2) that looks the other way by firing, and then shoots it dead. */
    public static Game duel() {
        return of("@.....z", "script wait 30, fire, wait 40, attack z, wait 60");
    }

    /** A fight among doors, a lift and a crusher, with an exit that restarts the map. */
    public static Game brawl() {
        return of(
                "@..X..z.i..\n.o.D..L..v.\nE..:.s..d.c",
                "player health 5000 weapon chaingun",
                "script wait 20, fire 30, run 30 firing, attack i 90, attack z 90, wait 100");
    }

    /** Ten kinds of monster, and most of what play can report within 360 tics. */
    public static Game busyFight() {
        return of(
                "@..X..z.i.g.r\n.o.D..L..v.p.\nE..:.s..d.c.m",
                "player health 9000 weapon chaingun",
                "script wait 20, fire 30, run 30 firing, attack i 90, use, attack z 90, wait 100");
    }

    /** Any kind of change to any subject. Many are refused. */
    public static Change randomChange(World world, Random random) {
        List<Mobj> mobjs = world.level.thinkers.mobjs();
        Mobj mobj = pick(mobjs, random);
        Mobj other = pick(mobjs, random);
        int x = other.x + Fixed.of(random.nextInt(129) - 64);
        return switch (random.nextInt(10)) {
            case 0 -> new MoveMobj(mobj.id, x, other.y);
            case 1 -> new SpawnMobj(pick(MobjType.ALL, random), x, other.y, random.nextInt());
            case 2 -> new RemoveMobj(mobj.id);
            case 3 -> new SetTypeField(mobj.type, pick(MobjField.ALL, random), randomValue(random));
            case 4 ->
                new SetStateField(
                        mobj.state.number(), pick(List.of(SetStateField.Part.values()), random), randomValue(random));
            default -> {
                List<Subject> subjects = new ArrayList<>(List.of(
                        Subject.player(0),
                        Subject.line(random.nextInt(world.level.map.lines.length)),
                        Subject.sector(random.nextInt(world.level.sectors.length))));
                world.level.thinkers.forEach(thinker -> subjects.add(Subject.thinker(thinker.id)));
                Subject subject = pick(subjects, random);
                List<Field> fields = Fields.of(world, subject);
                yield new SetField(
                        subject,
                        fields.isEmpty() ? "none" : pick(fields, random).key(),
                        randomValue(random));
            }
        };
    }

    /** Does one thing that a user might: plays, drives, seeks, steps inside a tic, edits, undoes or changes branch. */
    public static void fiddle(Session session, Random random) {
        switch (random.nextInt(12)) {
            case 0, 1 -> IntStream.range(0, random.nextInt(40)).forEach(i -> session.advance());
            case 2 -> {
                var command =
                        new TicCommand(random.nextInt(101) - 50, 0, 256 * (random.nextInt(9) - 4), random.nextInt(4));
                IntStream.range(0, random.nextInt(20)).forEach(i -> session.advance(command));
            }
            case 3 -> session.seek(random.nextInt(session.end() + 1));
            case 4 -> session.seek(new Cursor(1 + random.nextInt(session.end() + 1), random.nextInt(60)));
            case 5 -> session.stepBack();
            case 6 -> session.undo();
            case 7 -> session.redo();
            case 8 -> session.switchTo(pick(session.branches(), random).id());
            default -> tryEdit(session, random);
        }
    }

    public static boolean tryEdit(Session session, Random random) {
        if (session.world().level.thinkers.mobjs().isEmpty()) {
            return false;
        }
        try {
            session.edit(randomChange(session.world(), random));
            return true;
        } catch (BadInputException refused) {
            return false;
        }
    }

    private static int randomValue(Random random) {
        return switch (random.nextInt(6)) {
            case 0, 1 -> random.nextInt(2);
            case 2 -> random.nextInt(12) - 1;
            case 3 -> random.nextInt(1000);
            case 4 -> Fixed.of(random.nextInt(400) - 100);
            default -> random.nextInt();
        };
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
