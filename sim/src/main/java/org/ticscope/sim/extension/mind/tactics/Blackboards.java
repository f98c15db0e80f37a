package org.ticscope.sim.extension.mind.tactics;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.Minds;

/** Every squad's blackboard. */
public record Blackboards(BySquad<Posting> postings) {
    /** In place of a squad's name, for what all can read. */
    public static final String EVERY_SQUAD = "";

    private static final int MOST_KEYS = 2000;
    private static final Blackboards BLANK = new Blackboards(new BySquad<>());

    /** The value of a key that is a role. It belongs to whoever wrote it. */
    public record Claim() {}

    /** A Double, Point, String or {@link Claim}, with the mobj that wrote it and the level's time. */
    public record Posting(Object value, int writer, int time) {}

    public static Blackboards in(Minds minds) {
        return minds.shared.get(Blackboards.class, BLANK);
    }

    public @Nullable Posting read(String squad, String key) {
        return postings.of(squad).getOrDefault(key, postings.of(EVERY_SQUAD).get(key));
    }

    public Blackboards with(String squad, String key, @Nullable Posting posting) {
        return new Blackboards(postings.with(squad, key, posting, MOST_KEYS, "keys on its blackboard"));
    }
}
