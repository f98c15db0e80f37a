package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;
import org.ticscope.sim.wad.TicCommand;

/** Reads the player's script into steps for a {@link ScriptRecorder}. Every step takes at least one tic. */
final class Script {
    private static final int MAX_DEPTH = 8;
    private static final int PATIENCE = 20 * 35;
    /** The number key of each weapon, from 0. The chainsaw and the super shotgun share another's. */
    private static final int[] WEAPON_KEYS = {0, 1, 2, 3, 4, 5, 6, 0, 2};

    /** One command of the script, and where it was typed. */
    record Step(TextPlace where, Consumer<ScriptRecorder> action) {}

    private final Source source;
    private LineWords words;

    private Script(Source source, LineWords words) {
        this.source = source;
        this.words = words;
    }

    /** Reads what follows the word "script": the rest of its line, or else the lines up to "end". */
    static List<Step> read(LineWords words, Source source) {
        var script = new Script(source, words);
        if (!words.hasNext()) {
            return script.readBlock(0);
        }
        List<Step> steps = new ArrayList<>();
        while (script.words.hasNext()) {
            steps.add(script.readStep(0));
        }
        return steps;
    }

    private List<Step> readBlock(int depth) {
        TextPlace opening = words.where();
        List<Step> steps = new ArrayList<>();
        while (!words.accept("end")) {
            if (words.hasNext()) {
                steps.add(readStep(depth));
            } else {
                LineWords line = source.nextStatement();
                if (line == null) {
                    throw opening.mistake("this block is never closed: add a line that says 'end'");
                }
                words = line;
            }
        }
        if (depth == 0) {
            words.finish();
        }
        return steps;
    }

    private Step readStep(int depth) {
        String command = words.keyword("a command");
        TextPlace where = words.where();
        return new Step(
                where,
                switch (command) {
                    case "wait" -> hold(0, 0, 0);
                    case "walk" -> hold(words.accept("back") ? -ScriptRecorder.WALK : ScriptRecorder.WALK, 0, 0);
                    case "run" -> hold(words.accept("back") ? -ScriptRecorder.RUN : ScriptRecorder.RUN, 0, 0);
                    case "strafe" -> hold(0, -leftwards() * ScriptRecorder.STRAFE, 0);
                    case "fire" -> hold(0, 0, TicCommand.ATTACK);
                    case "use" ->
                        pilot -> {
                            pilot.press(new TicCommand(0, 0, 0, TicCommand.USE), 1);
                            pilot.press(TicCommand.IDLE, 1);
                        };
                    case "weapon" -> readWeapon();
                    case "turn" -> readTurn();
                    case "input" -> readInput();
                    case "face" -> readFace();
                    case "go" -> readGo();
                    case "attack" -> readAttack();
                    case "fight" -> {
                        int tics = tics(PATIENCE);
                        yield pilot -> pilot.fight(tics);
                    }
                    case "repeat" -> readRepeat(depth + 1);
                    default ->
                        throw words.error(
                                "'" + Token.shortened(command)
                                        + "' is not a command: try wait, walk, run, strafe, turn, face, go to, fire, attack, fight, use, weapon, input or repeat");
                });
    }

    private Consumer<ScriptRecorder> hold(int forward, int side, int buttons) {
        int tics = tics(1);
        var command = new TicCommand(forward, side, 0, buttons | (words.accept("firing") ? TicCommand.ATTACK : 0));
        return pilot -> pilot.press(command, tics);
    }

    private int tics(int usual) {
        return words.nextIsNumber() ? words.integer("the number of tics", 1, ScriptRecorder.MAX_TICS) : usual;
    }

    private int leftwards() {
        if (words.accept("left")) {
            return 1;
        }
        if (words.accept("right")) {
            return -1;
        }
        throw words.expected("left or right");
    }

    private Consumer<ScriptRecorder> readWeapon() {
        int key = WEAPON_KEYS[SetUp.choice(words, Weapon.ALL, "a weapon").ordinal()];
        return pilot ->
                pilot.press(new TicCommand(0, 0, 0, TicCommand.CHANGE_WEAPON | key << TicCommand.WEAPON_SHIFT), 1);
    }

    private Consumer<ScriptRecorder> readTurn() {
        double degrees = leftwards() * words.degrees();
        int tics = words.accept("over") ? words.integer("the number of tics", 1, ScriptRecorder.MAX_TICS) : 1;
        return pilot -> pilot.turn(degrees, tics);
    }

    private Consumer<ScriptRecorder> readInput() {
        var command = new TicCommand(
                words.integer("forward", -127, 127),
                words.integer("sideways", -127, 127),
                words.integer("the turn", -128, 127) << 8,
                words.integer("the buttons", 0, 127));
        int tics = tics(1);
        return pilot -> pilot.press(command, tics);
    }

    private Consumer<ScriptRecorder> readFace() {
        if (words.nextIsDirection()) {
            int angle = Angle.ofDegrees(words.degrees());
            return pilot -> pilot.face(angle);
        }
        String name = words.next("a direction or a name");
        return pilot -> pilot.face(pilot.bearingTo(pilot.locate(name)));
    }

    private Consumer<ScriptRecorder> readGo() {
        words.expect("to");
        Function<ScriptRecorder, ScenePoint> goal;
        if (words.nextIsNumber()) {
            ScenePoint point = words.point();
            goal = pilot -> point;
        } else {
            String name = words.next("a name, or x and y");
            goal = pilot -> pilot.locate(name);
        }
        int speed = words.accept("running") ? ScriptRecorder.RUN : ScriptRecorder.WALK;
        return pilot -> pilot.goTo(goal.apply(pilot), speed, PATIENCE);
    }

    private Consumer<ScriptRecorder> readAttack() {
        String name = words.next("the name of a thing");
        int tics = tics(PATIENCE);
        return pilot -> pilot.attack(name, tics);
    }

    private Consumer<ScriptRecorder> readRepeat(int depth) {
        int times = words.integer("the number of times", 1, ScriptRecorder.MAX_TICS);
        TextPlace where = words.where();
        if (depth > MAX_DEPTH) {
            throw where.mistake("repeats may be nested " + MAX_DEPTH + " deep at most");
        }
        List<Step> body = readBlock(depth);
        if (body.isEmpty()) {
            throw where.mistake("there is nothing to repeat");
        }
        return pilot -> {
            for (int i = 0; i < times; i++) {
                pilot.follow(body);
            }
        };
    }
}
