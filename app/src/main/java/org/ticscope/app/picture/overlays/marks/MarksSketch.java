package org.ticscope.app.picture.overlays.marks;

import java.awt.geom.Line2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.debug.recent.Look;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.senses.Flood;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/**
 * The marks, each list with the latest first.
 *
 * @param tic the cursor's
 * @param worded the mobjs whose newest marks are labelled
 */
record MarksSketch(
        World world,
        int tic,
        List<Trace> shots,
        List<Excerpt> noises,
        List<Excerpt> blasts,
        List<Look> looks,
        IntPredicate worded)
        implements Sketch {
    /** Of each kind. */
    private static final int MOST_LABELS = 2;

    static boolean found(Look look) {
        return look.result() == Look.Result.SAW || look.result() == Look.Result.HEARD;
    }

    @Override
    public void drawUnder(MapPainter map) {
        blasts.forEach(blast -> drawBlast(map, blast));
        noises.forEach(noise -> drawNoise(map, noise));
        looks.forEach(look -> drawLook(map, look));
        for (Trace shot : shots) {
            int reach = shot.reach();
            map.line(
                    shot.xAt(0),
                    shot.yAt(0),
                    shot.xAt(reach),
                    shot.yAt(reach),
                    map.pen(Ink.TRACE, 1.3, 0.8 * strength(shot.call().tic())));
        }
    }

    @Override
    public void draw(MapPainter map) {
        for (Trace shot : shots) {
            int reach = shot.reach();
            if (shot.stop() != null) {
                map.symbol(
                        Symbol.BURST,
                        shot.xAt(reach),
                        shot.yAt(reach),
                        5,
                        map.colour(Ink.TRACE, strength(shot.call().tic())));
            }
        }
    }

    /** Their words come last, and so give way to those of every other overlay. */
    @Override
    public void drawOnTop(MapPainter map) {

        blasts.stream()
                .filter(blast -> worded.test(blast.mobj()) && map.shows(reachOf(blast)))
                .limit(1)
                .forEach(blast -> map.label(
                        "blast, radius " + blast.start().get("damage") + ago(blast.tic()),
                        reachOf(blast).middleX(),
                        reachOf(blast).top(),
                        Ink.PROJECTILE));
        looks.stream()
                .filter(look -> worded.test(look.mobj()))
                .limit(MOST_LABELS)
                .forEach(look -> {
                    Mobj looker = world.level.mobj(look.mobj());
                    if (look.result() == Look.Result.SAW) {
                        map.label(
                                "saw the player" + ago(look.tic()),
                                (look.fromX() + look.toX()) / 2,
                                (look.fromY() + look.toY()) / 2,
                                Ink.SIGHT);
                    } else if (looker != null && look.result() == Look.Result.HEARD) {
                        map.label("heard a shot" + ago(look.tic()), looker, Ink.SOUND);
                    }
                });
        shots.stream()
                .collect(Collectors.groupingBy(shot -> shot.call().mobj(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(volley -> volley.stream()
                        .anyMatch(shot -> worded.test(shot.call().mobj())
                                || (shot.stop() != null
                                        && worded.test(shot.stop().thing()))))
                .limit(MOST_LABELS)
                .forEach(volley -> labelVolley(map, volley));
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        for (Look look : looks) {
            if (Subject.mobj(look.mobj()).equals(subject)) {
                return "In tic " + look.tic()
                        + switch (look.result()) {
                            case SAW -> " it looked, and saw the player.";
                            case HEARD -> " it woke to the noise of a shot.";
                            case BLOCKED -> " it looked, but had no clear line to the player.";
                            case BEHIND -> " it looked, but the player was behind it.";
                        };
            }
        }
        for (Trace shot : shots) {
            if (Line2D.ptSegDist(shot.xAt(0), shot.yAt(0), shot.xAt(shot.reach()), shot.yAt(shot.reach()), x, y)
                    <= reach / 2) {
                return "%s's shot of tic %d %s."
                        .formatted(
                                OverlayPhrases.name(world, shot.call().mobj()),
                                shot.call().tic(),
                                outcome(shot));
            }
        }
        for (Excerpt noise : noises) {
            if (Math.hypot(noise.start().units("x") - x, noise.start().units("y") - y) <= 2 * reach) {
                return "A shot here in tic " + noise.tic() + " was heard in "
                        + English.count(Flood.of(noise).sectorCount(), "sector") + ".";
            }
        }
        return blasts.stream()
                .filter(blast -> reachOf(blast).contains(x, y))
                .findFirst()
                .map(blast ->
                        "The blast of tic %d dealt %d at its centre, and one less with each unit to a body's edge. Doom measures a square."
                                .formatted(blast.tic(), blast.start().get("damage")))
                .orElse(null);
    }

    private void labelVolley(MapPainter map, List<Trace> volley) {
        List<Trace> hits = volley.stream()
                .filter(shot -> shot.stop() != null && shot.stop().thing() != 0)
                .toList();
        Trace shot = hits.isEmpty() ? volley.get(0) : hits.get(0);
        String words =
                volley.size() == 1 ? "shot " + outcome(shot) : hits.size() + " of " + volley.size() + " pellets hit";
        int middle = shot.reach() / 2;
        map.label(words + ago(shot.call().tic()), shot.xAt(middle), shot.yAt(middle), Ink.TRACE);
    }

    private String outcome(Trace shot) {
        Trace.Entry stop = shot.stop();
        return stop == null
                ? "hit nothing"
                : stop.thing() == 0 ? "hit a wall" : "hit " + OverlayPhrases.name(world, stop.thing());
    }

    /** P_RadiusAttack's radius is a square's. The steps inside it show the damage falling off. */
    private void drawBlast(MapPainter map, Excerpt blast) {
        Box reach = reachOf(blast);
        for (int step = 0; step < 3; step++) {
            map.fillBox(
                    reach.grown(-blast.start().get("damage") * step / 3.0),
                    map.colour(Ink.PROJECTILE, 0.08 * strength(blast.tic())));
        }
        map.box(reach, map.pen(Ink.PROJECTILE, 1.4, strength(blast.tic())));
    }

    private void drawNoise(MapPainter map, Excerpt noise) {
        double unit = 1 / map.viewport().scale();
        for (int ring = 0; ring < 3; ring++) {
            map.circle(
                    noise.start().units("x"),
                    noise.start().units("y"),
                    Math.max(22, 9 * unit) + 5 * ring * unit,
                    map.pen(Ink.SOUND, 1.3, strength(noise.tic()) * (0.9 - 0.25 * ring)));
        }
    }

    /** A look that found nobody is a flash of the half circle ahead. */
    private void drawLook(MapPainter map, Look look) {
        Mobj looker = world.level.mobj(look.mobj());
        if (look.result() == Look.Result.SAW) {
            map.arrow(
                    look.fromX(),
                    look.fromY(),
                    look.toX(),
                    look.toY(),
                    map.dotted(Ink.SIGHT, 1.6).alpha(strength(look.tic())));
            map.symbol(Symbol.RING, look.fromX(), look.fromY(), 4, map.colour(Ink.SIGHT, strength(look.tic())));
        } else if (looker != null && look.result() == Look.Result.HEARD) {
            map.ring(looker, map.dashed(Ink.SOUND, 1.6).alpha(strength(look.tic())));
        } else if (looker != null) {
            double radius = (map.pixelRadius(looker) + 18) / map.viewport().scale();
            map.fill(
                    MapPainter.wedge(look.fromX(), look.fromY(), radius, Angle.toDegrees(looker.angle) - 90, 180),
                    map.colour(Ink.SIGHT, 0.3 / (1 + (tic - look.tic()) / 4.0)));
        }
    }

    private static Box reachOf(Excerpt blast) {
        return Box.around(
                blast.start().units("x"),
                blast.start().units("y"),
                blast.start().get("damage"));
    }

    private double strength(int made) {
        return 1 - 0.75 * (tic - made) / MarksOverlay.TICS;
    }

    private String ago(int made) {
        return made == tic ? "" : ", " + English.count(tic - made, "tic") + " ago";
    }
}
