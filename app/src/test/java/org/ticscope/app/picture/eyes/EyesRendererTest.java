package org.ticscope.app.picture.eyes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.ticscope.app.Freedoom;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.SvgPainter;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.WadStack;

class EyesRendererTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 200;
    private static final Subject IMP = Subject.mobj(2);

    private static Game room(String row, String... more) {
        return GameLoader.open(Scenario.sketch(row, more));
    }

    private static Raster seen(Game game, World world, Subject selection) {
        var raster = new Raster(WIDTH, HEIGHT);
        new EyesRenderer(game).draw(raster, world, world.players[0].body(), selection, null);
        return raster;
    }

    private static long pixelsOf(Raster raster, Subject subject) {
        return Arrays.stream(raster.owners)
                .filter(owner -> owner == Raster.owner(subject.kind(), subject.number()))
                .count();
    }

    @Property(tries = 12, seed = "13")
    void lookingLeavesTheTraceUnchanged(
            @ForAll @IntRange(max = 999) int pick,
            @ForAll @IntRange(min = 1, max = 90) int width,
            @ForAll @IntRange(min = 1, max = 60) int height)
            throws IOException {
        List<String> names = List.of("courtyard", "ghost-by-crusher", "guard-squad");
        Game game = GameLoader.open(Scenarios.builtIn(names.get(pick % names.size())));
        var renderer = new EyesRenderer(game);
        var raster = new Raster(width, height);
        byte[] watched = trace(game, world -> {
            List<Mobj> mobjs = world.level.thinkers.mobjs();
            Mobj selected = mobjs.get(world.tic % mobjs.size());
            renderer.draw(
                    raster,
                    world,
                    mobjs.get((pick + world.tic / 9) % mobjs.size()),
                    Subject.mobj(selected.id),
                    Subject.sector(0));
        });
        assertThat(watched).isEqualTo(trace(game, world -> {}));
    }

    private static byte[] trace(Game game, Consumer<World> look) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var writer = new TraceWriter(bytes);
        var session = new Session(game);
        for (int tic = 0; tic < 400 && session.advance(); tic++) {
            look.accept(session.world());
            writer.write(session.world());
        }
        writer.flush();
        return bytes.toByteArray();
    }

    @Test
    void aWallStandsAtItsTrueHeightAndAPixelKnowsWhatItShows() {
        Game game = room("@....");
        World world = game.start();
        Raster raster = seen(game, world, null);
        double depth = raster.depths[WIDTH / 2 * HEIGHT + HEIGHT / 2];
        assertThat(depth).isBetween(287.0, 289.0);
        int foot = (int) (HEIGHT / 2.0 + 41 * (WIDTH / 2.0) / depth);
        assertThat(raster.subjectAt(WIDTH / 2, foot - 1).kind()).isEqualTo(Subject.Kind.LINE);
        assertThat(raster.subjectAt(WIDTH / 2, foot + 1)).isEqualTo(Subject.sector(0));
        assertThat(raster.subjectAt(-1, 0)).isNull();
    }

    @Test
    void aDoorHidesAMonsterUntilItRises() {
        Game game = room("@.D.i", "D = door", "i = imp facing west");
        World world = game.start();
        assertThat(pixelsOf(seen(game, world, null), IMP)).isZero();
        Sector door = Arrays.stream(world.level.sectors)
                .filter(sector -> sector.ceiling == sector.floor)
                .findFirst()
                .orElseThrow();
        door.ceiling += Fixed.of(30);
        long legs = pixelsOf(seen(game, world, null), IMP);
        door.ceiling += Fixed.of(70);
        assertThat(legs).isPositive().isLessThan(pixelsOf(seen(game, world, null), IMP));
    }

    @Test
    void theSelectionIsOutlinedEvenBehindAWall() {
        Game game = room("@.#.i", "i = imp facing west");
        int white = Tones.of(Ink.SELECTION);
        assertThat(seen(game, game.start(), IMP).colours).contains(white);
        assertThat(seen(game, game.start(), null).colours).doesNotContain(white);
    }

    @Test
    void aGhostShowsFaintlyInAWallAndThenComesOut() {
        Game game = room("@..#i", "i = imp facing west");
        World world = game.start();
        Mobj imp = IMP.mobjIn(world);
        imp.x -= Fixed.of(64);
        int[] solid = seen(game, world, null).colours;
        imp.radius = 0;
        imp.height = 0;
        Raster inside = seen(game, world, null);
        assertThat(inside.colours).isNotEqualTo(solid);
        assertThat(pixelsOf(inside, IMP)).isZero();
        imp.x -= Fixed.of(40);
        assertThat(pixelsOf(seen(game, world, null), IMP)).isGreaterThan(300);
    }

    @Test
    void everyKindOfMonsterHasItsOwnPortrait() {
        Portraits portraits = Portraits.of(room("@."), null);
        List<String> pictures = MobjType.ALL.stream()
                .map(Tables.STOCK::info)
                .filter(info -> info.seeState() != StateId.NULL && (info.flags() & Flags.SHOOTABLE) != 0)
                .map(info -> {
                    var painter = new SvgPainter(32, 32);
                    painter.image(portraits.of(info, Tables.STOCK, 32), 0, 0, 32, 32);
                    return painter.result();
                })
                .toList();
        assertThat(pictures).hasSize(19).doesNotHaveDuplicates();
    }

    @Test
    void everyMonsterShowsFacingAttackPainAndDeath() {
        for (String sprite : Tables.SPRITES) {
            Puppet puppet = Puppets.of(sprite, MobjKind.ITEM);
            if (puppet.joints() != null && !sprite.equals("KEEN")) {
                List<Integer> looks = new ArrayList<>(
                        List.of(look(puppet, Stance.STANDING, Math.PI), look(puppet, Stance.STANDING, 1.5)));
                Stream.of(Stance.STANDING, Stance.STRIKING, Stance.HURT, Stance.FALLING, Stance.DEAD)
                        .forEach(stance -> looks.add(look(puppet, stance, 0)));
                assertThat(looks).as(sprite).doesNotHaveDuplicates();
            }
        }
        assertThat(MobjKind.values())
                .allSatisfy(kind -> assertThat(Puppets.of("", kind).limbs()).isNotEmpty());
    }

    private static int look(Puppet puppet, Stance stance, double turn) {
        return Arrays.hashCode(Sculptor.carve(puppet.posed(stance), turn, 1).argb());
    }

    @Test
    void noRayLeaksOutOfTheLargestMap() {
        Game game = GameLoader.open(Freedoom.phase2().withWarp("12"));
        World world = game.start();
        var renderer = new EyesRenderer(game);
        var raster = new Raster(WIDTH, 40);
        List<Mobj> monsters =
                world.level.thinkers.mobjs().stream().filter(Mobj::isMonster).toList();
        assertThat(monsters).hasSizeGreaterThan(50);
        for (Mobj viewer : monsters) {
            renderer.draw(raster, world, viewer, null, null);
            assertThat(raster.reach).as("mobj " + viewer.id).doesNotContain(Float.MAX_VALUE);
        }
    }

    @Test
    void damagedLumpsFallBackToThePlainLook() {
        Game game = GameLoader.open(Freedoom.phase2().withWarp("1"));
        World world = game.start();
        int[] whole = seen(game, world, null).colours;
        var noise = new Random(13);
        for (String lump : List.of("PNAMES", "TEXTURE1", "PLAYPAL")) {
            for (int size : new int[] {0, 3, 700}) {
                byte[] bytes = new byte[size];
                noise.nextBytes(bytes);
                List<Wad> wads = new ArrayList<>(game.wads().wads());
                wads.add(Wad.ofOneLump(lump + ".lmp", ByteSource.of(lump, bytes)));
                var damaged = new Game(
                        game.spec(),
                        game.name(),
                        game.content(),
                        game.demo(),
                        game.notices(),
                        game.sources(),
                        new WadStack(wads));
                Raster raster = seen(damaged, world, null);
                assertThat(raster.colours).as(lump).isNotEqualTo(whole).doesNotContain(0);
            }
        }
    }
}
