package org.ticscope.sim.play.sectors;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.LineSpecial.Effect;
import org.ticscope.sim.play.sectors.LineSpecial.Lock;
import org.ticscope.sim.play.sectors.LineSpecial.Trigger;
import org.ticscope.sim.play.sectors.LineSpecial.Users;

/** Doom's line types. Each row is one effect, with the numbers under which each trigger has it. */
final class LineTypes {
    private static final Set<Integer> ALSO_FOR_MONSTERS = Set.of(1, 4, 10, 32, 33, 34, 39, 46, 88, 97);
    private static final Set<Integer> ONLY_FOR_MONSTERS = Set.of(125, 126);
    private static final Map<Lock, Set<Integer>> LOCKED = Map.ofEntries(
            Map.entry(Lock.BLUE, Set.of(26, 32, 99, 133)),
            Map.entry(Lock.YELLOW, Set.of(27, 34, 136, 137)),
            Map.entry(Lock.RED, Set.of(28, 33, 134, 135)));
    private static final LineTypes TABLE = new LineTypes();

    private final @Nullable LineSpecial[] byNumber = new LineSpecial[142];

    private LineTypes() {
        doors();
        floors();
        ceilingsAndLifts();
        others();
    }

    static @Nullable LineSpecial get(int number) {
        return number >= 0 && number < TABLE.byNumber.length ? TABLE.byNumber[number] : null;
    }

    private void doors() {
        row(
                "Door opens, waits and closes",
                door(DoorKind.OPEN_WAIT_CLOSE),
                "W1=4 WR=90 S1=29 SR=63 DR=1 DR=26 DR=27 DR=28");
        row("Door opens", door(DoorKind.OPEN), "W1=2 WR=86 S1=103 SR=61 GR=46 D1=31 D1=32 D1=33 D1=34");
        row("Door closes", door(DoorKind.CLOSE), "W1=3 WR=75 S1=50 SR=42");
        row("Door closes for 30 seconds", door(DoorKind.CLOSE_WAIT_OPEN), "W1=16 WR=76");
        row(
                "Fast door opens, waits and closes",
                door(DoorKind.FAST_OPEN_WAIT_CLOSE),
                "W1=108 WR=105 S1=111 SR=114 DR=117");
        row(
                "Fast door opens",
                door(DoorKind.FAST_OPEN),
                "W1=109 WR=106 S1=112 SR=115 D1=118 S1=133 S1=135 S1=137 SR=99 SR=134 SR=136");
        row("Fast door closes", door(DoorKind.FAST_CLOSE), "W1=110 WR=107 S1=113 SR=116");
    }

    private void floors() {
        row("Floor lowers to the highest neighbour", floor(FloorMove.LOWER_TO_HIGHEST), "W1=19 WR=83 S1=102 SR=45");
        row("Floor lowers to the lowest neighbour", floor(FloorMove.LOWER_TO_LOWEST), "W1=38 WR=82 S1=23 SR=60");
        row(
                "Floor lowers to the lowest neighbour and changes",
                floor(FloorMove.LOWER_TO_LOWEST_AND_CHANGE),
                "W1=37 WR=84");
        row(
                "Floor lowers fast to 8 above the highest neighbour",
                floor(FloorMove.FAST_LOWER_TO_ABOVE_HIGHEST),
                "W1=36 WR=98 S1=71 SR=70");
        row("Floor rises to the lowest ceiling", floor(FloorMove.RAISE_TO_CEILING), "W1=5 WR=91 S1=101 SR=64 G1=24");
        row("Floor rises and crushes", floor(FloorMove.RAISE_AND_CRUSH), "W1=56 WR=94 S1=55 SR=65");
        row("Floor rises to the next neighbour", floor(FloorMove.RAISE_TO_NEXT), "W1=119 WR=128 S1=18 SR=69");
        row(
                "Floor rises fast to the next neighbour",
                floor(FloorMove.FAST_RAISE_TO_NEXT),
                "W1=130 WR=129 S1=131 SR=132");
        row("Floor rises 24", floor(FloorMove.RAISE_24), "W1=58 WR=92");
        row("Floor rises 24 and changes", floor(FloorMove.RAISE_24_AND_CHANGE), "W1=59 WR=93");
        row("Floor rises 512", floor(FloorMove.RAISE_512), "S1=140");
        row("Floor rises by its shortest lower texture", floor(FloorMove.RAISE_BY_TEXTURE), "W1=30 WR=96");
        row(
                "Stairs rise by 8",
                tagged((world, tag) -> FloorChains.buildStairs(world, tag, Fixed.of(8), Fixed.ONE / 4)),
                "W1=8 S1=7");
        row(
                "Stairs rise fast by 16",
                tagged((world, tag) -> FloorChains.buildStairs(world, tag, Fixed.of(16), Fixed.of(4))),
                "W1=100 S1=127");
        row("Donut", tagged(FloorChains::donut), "S1=9");
    }

    private void ceilingsAndLifts() {
        row("Ceiling lowers to the floor", tagged(CeilingMove.LOWER_TO_FLOOR::start), "S1=41 SR=43");
        row("Ceiling lowers to 8 above the floor", tagged(CeilingMove.LOWER_TO_ABOVE_FLOOR::start), "W1=44 WR=72");
        // Doom also asks the floor to lower, but by then the ceiling has made the sector busy.
        row("Ceiling rises to the highest neighbour", tagged(CeilingMove.RAISE_TO_HIGHEST::start), "W1=40");
        row("Crusher starts", tagged(CeilingMove.CRUSHER::start), "W1=25 WR=73 S1=49");
        row("Fast crusher starts", tagged(CeilingMove.FAST_CRUSHER::start), "W1=6 WR=77");
        row("Silent crusher starts", tagged(CeilingMove.SILENT_CRUSHER::start), "W1=141");
        row("Crusher stops", tagged((world, tag) -> CeilingMove.setStopped(world, tag, true)), "W1=57 WR=74");
        row("Lift lowers, waits and rises", lift(LiftKind.DOWN_WAIT_UP), "W1=10 WR=88 S1=21 SR=62");
        row("Fast lift lowers, waits and rises", lift(LiftKind.FAST_DOWN_WAIT_UP), "W1=121 WR=120 S1=122 SR=123");
        row("Lift runs for ever", lift(LiftKind.PERPETUAL), "W1=53 WR=87");
        row("Lift stops", tagged((world, tag) -> LiftKind.setStopped(world, tag, true)), "W1=54 WR=89");
        row("Platform rises 24 and changes", lift(LiftKind.RAISE_24_AND_CHANGE), "S1=15 SR=66");
        row("Platform rises 32 and changes", lift(LiftKind.RAISE_32_AND_CHANGE), "S1=14 SR=67");
        row(
                "Platform rises to the next neighbour and changes",
                lift(LiftKind.RAISE_TO_NEXT_AND_CHANGE),
                "W1=22 WR=95 S1=20 SR=68 G1=47");
    }

    private void others() {
        row("Light goes to the brightest neighbour's", light(0), "W1=12 WR=80");
        row("Light goes to 255", light(255), "W1=13 WR=81 SR=138");
        row("Light goes to 35", light(35), "W1=35 WR=79 SR=139");
        row(
                "Light goes to the dimmest neighbour's",
                tagged((world, tag) -> Light.dimTagged(world.level, tag)),
                "W1=104");
        row(
                "Light starts to strobe",
                tagged((world, tag) -> Neighbours.startInIdle(
                        world.level, tag, sector -> Light.start(world, sector, Light.Kind.SLOW_STROBE, false))),
                "W1=17");
        row(
                "Teleport",
                (world, line, user, fromBehind) -> Teleports.send(world, line.tag, user, fromBehind),
                "W1=39 WR=97 W1=125 WR=126");
        row("Exit", exit(false), "WR=52 S1=11");
        row("Secret exit", exit(true), "WR=124 S1=51");
    }

    private void row(String title, Effect effect, String codes) {
        for (String code : codes.split(" ", -1)) {
            int number = Integer.parseInt(code.substring(3));
            Trigger trigger = Trigger.values()["WSGD".indexOf(code.charAt(0))];
            Users users = ALSO_FOR_MONSTERS.contains(number) ? Users.BOTH : Users.PLAYERS;
            Lock lock = Lock.NONE;
            for (Map.Entry<Lock, Set<Integer>> locked : LOCKED.entrySet()) {
                lock = locked.getValue().contains(number) ? locked.getKey() : lock;
            }
            byNumber[number] = new LineSpecial(
                    number,
                    trigger,
                    code.charAt(1) == 'R',
                    ONLY_FOR_MONSTERS.contains(number) ? Users.MONSTERS : users,
                    lock,
                    title,
                    effect);
        }
    }

    private static Effect door(DoorKind kind) {
        return (world, line, user, fromBehind) -> world.triggers.isManualDoor(line)
                ? world.triggers.pushDoor(line, user, kind)
                : kind.start(world, line.tag);
    }

    private static Effect floor(FloorMove move) {
        return (world, line, user, fromBehind) -> move.start(world, line.tag, line);
    }

    private static Effect lift(LiftKind kind) {
        return (world, line, user, fromBehind) -> kind.start(world, line);
    }

    private static Effect light(int level) {
        return tagged((world, tag) -> Light.setTagged(world.level, tag, level));
    }

    private static Effect tagged(java.util.function.BiPredicate<World, Integer> start) {
        return (world, line, user, fromBehind) -> start.test(world, line.tag);
    }

    private static Effect exit(boolean secret) {
        return (world, line, user, fromBehind) -> {
            world.flow.exit(secret);
            return true;
        };
    }
}
