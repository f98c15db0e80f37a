package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ticscope.sim.debug.export.Export;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.Link;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.CrushRisk;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Level;

/**
 * Shrinks one finding or risk. The bug is staged afresh with a few things near its place, unpatched if that will do. Failing
 * that, the player's own route is kept if it is short. Last, every thing goes that the bug does not need.
 */
public final class Shrinker {
    private static final double SHARE_OF_SEEKING = 0.1;
    private static final double SHARE_OF_STAGING = 0.8;

    private final Site site;
    private final Game game;
    private final Level level;
    private final Function<BareMap, Optional<Attempt>> asPlayed;
    private final Supplier<Investigation> unshrunk;

    private Shrinker(
            Site site,
            Game game,
            Level level,
            Function<BareMap, Optional<Attempt>> asPlayed,
            Supplier<Investigation> unshrunk) {
        this.site = site;
        this.game = game;
        this.level = level;
        this.asPlayed = asPlayed;
        this.unshrunk = unshrunk;
    }

    /** The answer is the same on any number of cores. Cancelling throws a {@link CancellationException}. */
    public static Shrunk shrink(Run run, Finding finding, Progress progress) {
        var level = new OneLevel(
                run,
                finding.level(),
                Export.cutFor(run, finding),
                share -> progress.keepGoing(share * SHARE_OF_SEEKING));
        return new Shrinker(
                        siteOf(level.run(), finding),
                        run.game(),
                        level.level(),
                        level::asPlayed,
                        () -> level.investigation(finding))
                .shrink(progress);
    }

    public static Shrunk shrink(Audit audit, Risk risk, Progress progress) {
        Game game = audit.gameOf(risk);
        Level level = game.start().level;
        Site site = risk instanceof CrushRisk crush
                ? siteOf(level, crush)
                : siteOf(new Run(game, risk.demonstration(game)), risk);
        return new Shrinker(site, game, level, map -> Optional.empty(), () -> audit.investigate(risk, View.DEFAULT))
                .shrink(progress);
    }

    private static Site siteOf(Run run, Finding finding) {
        if (finding.kind() == Finding.Kind.INTERCEPTS_OVERFLOW) {
            return ShotSite.of(
                    finding,
                    run.worldAt(finding.link(Link.Kind.BEGAN).orElseThrow().at()));
        }
        Optional<Link> crushed = finding.link(Link.Kind.CRUSHED);
        if (finding.kind() != Finding.Kind.GHOST_MONSTER || crushed.isEmpty()) {
            return new OtherSite(finding);
        }
        Level then = run.worldAt(finding.at()).level;
        Stretch pool = crushed.get().focus();
        return new CrushSite(
                finding.number("sector"),
                new Spot(pool.x1(), pool.y1()),
                Objects.requireNonNull(then.mobj(finding.mobj())).type,
                Objects.requireNonNull(then.mobj(finding.number("raisedBy"))).type);
    }

    private static Site siteOf(Run demonstration, Risk risk) {
        return siteOf(
                demonstration,
                Findings.in(demonstration, demonstration.lastCommandTic(), Progress.NONE).found().stream()
                        .filter(risk::isShownBy)
                        .findFirst()
                        .orElseThrow());
    }

    /** The victim is one that starts in the sector, or else an imp. */
    private static Site siteOf(Level level, CrushRisk risk) {
        MobjType victim = level.thinkers.mobjs().stream()
                .filter(mobj -> risk.raisable().contains(mobj.thingNumber))
                .map(mobj -> mobj.type)
                .findFirst()
                .orElse(MobjType.TROOP);
        return new CrushSite(
                risk.sector(), new Spot(risk.place().x1(), risk.place().y1()), victim, risk.raiser());
    }

    private Shrunk shrink(Progress progress) {
        List<BareMap> maps = BareMap.choicesFor(game, level);
        List<Supplier<Optional<Attempt>>> ways = new ArrayList<>();
        for (BareMap map : maps) {
            double done = maps.indexOf(map);
            ways.add(() -> site.stage(
                    map,
                    share -> progress.keepGoing(SHARE_OF_SEEKING + SHARE_OF_STAGING * (done + share) / maps.size())));
        }
        maps.forEach(map -> ways.add(() -> asPlayed.apply(map)));
        double staged = SHARE_OF_SEEKING + SHARE_OF_STAGING;
        for (Supplier<Optional<Attempt>> way : ways) {
            Optional<Reproduction> found = way.get()
                    .flatMap(attempt -> finish(attempt, share -> progress.keepGoing(staged + share * (1 - staged))));
            if (found.isPresent()) {
                return found.get();
            }
        }
        return new Unshrunk(unshrunk.get(), site instanceof OtherSite);
    }

    private Optional<Reproduction> finish(Attempt attempt, Progress progress) {
        return attempt.showing(site)
                .map(shown -> Thinning.thin(attempt, site, shown, progress))
                .flatMap(thinned -> thinned.showing(site).map(shown -> thinned.cutWhileExact(shown.tic())))
                .flatMap(cut -> Reproduction.confirmed(cut, site, level.map.things.size()));
    }
}
