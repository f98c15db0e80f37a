package org.ticscope.sim.debug.ghost;

import static org.ticscope.sim.debug.ghost.GhostLog.units;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ticscope.sim.play.Extension.Bug;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.sectors.SectorThinker;

/** Follows monsters through death, crushing and coming back, and a ghost through all that then fails to touch it. */
final class LifeWatch {
    private static final int LONGEST_CHAIN = 500;

    private final GhostLog book;
    private final Map<Integer, List<Link>> pasts = new HashMap<>();
    /** The sector whose move first crushed each corpse. */
    private final Map<Integer, Integer> crushers = new HashMap<>();
    /** The growing chain of each ghost that is alive. */
    private final Map<Integer, List<Link>> ghosts = new LinkedHashMap<>();

    LifeWatch(GhostLog book) {
        this.book = book;
    }

    void forget() {
        pasts.clear();
        crushers.clear();
        ghosts.clear();
    }

    Set<Integer> ghosts() {
        return ghosts.keySet();
    }

    void killed(int id, int killer, int heightBefore) {
        Mobj mobj = book.mobj(id);
        Link link = book.link(
                Link.Kind.KILLED,
                mobj,
                "Killed" + (killer == 0 ? "" : " by " + book.nameOf(killer)),
                "Death quarters the height: " + units(heightBefore) + " ÷ 4 = " + units(mobj.height)
                        + ". The radius stays " + units(mobj.radius) + ".");
        past(id).add(link);
        List<Link> chain = ghosts.remove(id);
        if (chain != null) {
            chain.add(link);
        }
    }

    void crushed(int id, int sector, int radiusBefore, int heightBefore) {
        Mobj mobj = book.mobj(id);
        crushers.putIfAbsent(id, sector);
        String mover = book.world().level.sectors[sector].mover instanceof SectorThinker thinker
                ? "the " + thinker.title().toLowerCase(Locale.ROOT) + " in "
                : "";
        past(id).add(book.link(
                Link.Kind.CRUSHED,
                mobj,
                "Crushed by " + mover + "sector " + sector,
                "A gap of " + units(mobj.ceilingZ - mobj.floorZ) + " is too low for it, so it becomes a pool: radius "
                        + units(radiusBefore) + " → 0, height " + units(heightBefore) + " → 0."));
    }

    void raised(int id, int vile, int heightBefore) {
        Mobj mobj = book.mobj(id);
        Optional<Link> crushing = crushing(id);
        boolean ghost = Size.of(mobj).isNothing();
        String working = book.world().extensions.fixes(Bug.GHOST_MONSTERS)
                ? "The fix gives it its type's size: radius " + units(mobj.radius) + ", height " + units(mobj.height)
                        + "."
                : "Raising multiplies the height by four: " + units(heightBefore) + " × 4 = " + units(mobj.height)
                        + ". The radius is not restored, and stays " + units(mobj.radius) + ".";
        past(id).add(book.link(Link.Kind.RAISED, mobj, "Raised by " + book.nameOf(vile), working));
        Map<String, Object> facts = new HashMap<>(Map.of("raisedBy", vile));
        crushing.ifPresent(link -> {
            facts.put("crushedAt", link.at().tic());
            facts.put("sector", crushers.get(id));
        });
        if (ghost) {
            List<Link> chain = new ArrayList<>(sinceLastWhole(id));
            ghosts.put(id, chain);
            book.report(
                    Finding.Kind.GHOST_MONSTER,
                    mobj,
                    book.nameOf(id) + " becomes a ghost",
                    crushing.map(link -> "Its corpse was crushed at tic "
                                            + link.at().tic() + ", and ")
                                    .orElse("Its corpse was already flat, and ")
                            + book.nameOf(vile)
                            + " raised it at size 0. It walks through walls, and bullets cannot hit it.",
                    facts,
                    chain,
                    null);
        } else {
            cameBackWhole(id, mobj, "It was crushed, but raised with its proper size.", facts);
        }
    }

    void respawned(int corpse, int id) {
        Mobj mobj = book.mobj(id);
        past(corpse)
                .add(book.link(
                        Link.Kind.RESPAWNED,
                        mobj,
                        "Respawned as " + book.nameOf(id),
                        "The corpse is removed, and a new mobj takes its size from the type's table: radius "
                                + units(mobj.radius) + ", height " + units(mobj.height) + "."));
        cameBackWhole(
                corpse,
                mobj,
                "Its corpse was crushed, but a respawn makes a new mobj and copies nothing of the old one's size.",
                Map.of("corpse", corpse));
    }

    void hurt(int id, int source, int damage, int inflictor) {
        if (!ghosts.isEmpty() && ghosts.containsKey(id)) {
            String by = inflictor == 0 ? "" : " by " + book.nameOf(inflictor);
            follow(
                    book.link(
                            Link.Kind.HURT,
                            book.mobj(id),
                            "Hurt" + by,
                            damage + " damage"
                                    + (source == 0 || source == inflictor ? "" : " from " + book.nameOf(source))
                                    + ". Blasts, bites and missiles go by distance from its centre, and need no box to cross."));
        }
    }

    void moved(int id, int fromX, int fromY) {
        if (!ghosts.isEmpty() && ghosts.containsKey(id)) {
            Mobj ghost = book.mobj(id);
            Walls.crossedBy(book.world().level, ghost, fromX, fromY)
                    .ifPresent(wall -> follow(book.link(
                            Link.Kind.PASSED_WALL,
                            book.now(),
                            ghost,
                            Stretch.along(wall.line()),
                            "Passes line " + wall.line().number + ", " + wall.what(),
                            "A line is tested only if the box has corners on both sides of it. All four corners are at ("
                                    + units(ghost.x) + ", " + units(ghost.y) + ") ± 0.")));
        }
    }

    void follow(Link link) {
        List<Link> chain = ghosts.get(link.mobj());
        if (chain != null && chain.size() < LONGEST_CHAIN) {
            chain.add(link);
        }
    }

    /** Puts a link in the place of the latest, if that is of the same kind and tic. */
    void reword(Link link) {
        List<Link> chain = ghosts.getOrDefault(link.mobj(), List.of());
        int last = chain.size() - 1;
        if (last >= 0
                && chain.get(last).kind() == link.kind()
                && chain.get(last).at().tic() == link.at().tic()) {
            chain.set(last, link);
        }
    }

    private void cameBackWhole(int corpse, Mobj mobj, String summary, Map<String, Object> facts) {
        if (crushing(corpse).isPresent() && book.hasRoomFor(Finding.Kind.CAME_BACK_WHOLE)) {
            book.report(
                    Finding.Kind.CAME_BACK_WHOLE,
                    mobj,
                    book.nameOf(mobj.id) + " is not a ghost",
                    summary,
                    facts,
                    sinceLastWhole(corpse),
                    null);
        }
        pasts.remove(corpse);
        crushers.remove(corpse);
    }

    /** A ghost can die and rise without end, so a long past keeps only its cause and its latest turn. */
    private List<Link> sinceLastWhole(int id) {
        List<Link> past = past(id);
        if (past.size() > 7) {
            past.subList(3, past.size() - 4).clear();
        }
        return List.copyOf(past);
    }

    private Optional<Link> crushing(int id) {
        return past(id).stream()
                .filter(link -> link.kind() == Link.Kind.CRUSHED)
                .findFirst();
    }

    private List<Link> past(int id) {
        return pasts.computeIfAbsent(id, unused -> new ArrayList<>());
    }
}
