package org.ticscope.sim.debug.view;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorThinker;
import org.ticscope.sim.text.English;

/**
 * Something that can be selected, inspected or edited. It is named by number, so it means the same in every copy of a
 * world, though not on another level.
 *
 * @param number a thinker's id, a player from 0, or the editor's number of a line or sector
 */
public record Subject(Kind kind, int number) implements FieldOwner {
    /** What sort of thing a subject is. */
    public enum Kind {
        MOBJ,
        PLAYER,
        LINE,
        SECTOR,
        SECTOR_THINKER
    }

    public Subject {
        Objects.requireNonNull(kind, "kind");
    }

    public static Subject mobj(int id) {
        return new Subject(Kind.MOBJ, id);
    }

    public static Subject player(int number) {
        return new Subject(Kind.PLAYER, number);
    }

    public static Subject line(int number) {
        return new Subject(Kind.LINE, number);
    }

    public static Subject sector(int number) {
        return new Subject(Kind.SECTOR, number);
    }
    /** A mobj for a positive id, and a sector thinker for a negative one. */
    public static Subject thinker(int id) {
        return new Subject(id < 0 ? Kind.SECTOR_THINKER : Kind.MOBJ, id);
    }

    /** Reads "12", "mobj 12", "thinker -3", "line 4", "sector 2" or "player 1". In text, players count from 1. */
    public static Subject parse(String text) {
        String[] words = text.strip().toLowerCase(Locale.ROOT).split("[\\s:]+", -1);
        String last = words[words.length - 1];
        if (words.length <= 2 && last.matches("-?\\d{1,9}")) {
            int number = Integer.parseInt(last);
            Subject subject = switch (words.length == 1 ? "mobj" : words[0]) {
                case "mobj", "thinker" -> thinker(number);
                case "player" -> player(number - 1);
                case "line" -> line(number);
                case "sector" -> sector(number);
                default -> null;
            };
            if (subject != null) {
                return subject;
            }
        }
        throw new BadInputException(
                "\"" + text + "\" names nothing: write, for instance, mobj 12, player 1, line 4 or sector 2");
    }

    public boolean isThinker() {
        return kind == Kind.MOBJ || kind == Kind.SECTOR_THINKER;
    }

    @Override
    public boolean existsIn(World world) {
        return switch (kind) {
            case MOBJ, SECTOR_THINKER ->
                (kind == Kind.MOBJ) == (number > 0) && world.level.thinkers.find(number) != null;
            case PLAYER -> number >= 0 && number < world.players.length && world.players[number].inGame;
            case LINE -> number >= 0 && number < world.level.map.lines.length;
            case SECTOR -> number >= 0 && number < world.level.sectors.length;
        };
    }

    /** The mobj that this names, or a player's body. */
    @Override
    public @Nullable Mobj mobjIn(World world) {
        if (kind == Kind.PLAYER) {
            return existsIn(world) ? world.players[number].mobj : null;
        }
        return kind == Kind.MOBJ ? world.level.mobj(number) : null;
    }

    /** A name for people, such as "Imp 12", "Line 4" or "Door in sector 3". */
    public String title(World world) {
        Mobj mobj = kind == Kind.MOBJ ? mobjIn(world) : null;
        if (mobj != null) {
            return nameOf(mobj, world) + (isSteered(mobj, world) ? " (mobj " + number + ")" : "");
        }
        // A sector thinker's negative id is ours alone, and means nothing to a reader.
        if (kind == Kind.SECTOR_THINKER) {
            return world.level.thinkers.find(number) instanceof SectorThinker thinker
                    ? thinker.title() + " in sector " + thinker.sector
                    : "A sector's thinker";
        }
        return English.capital(toString());
    }

    /** A mobj's shortest name: "Imp 4", "Player 1", or "Voodoo doll 2" for a player's second body. */
    public static String nameOf(Mobj mobj, World world) {
        if (isSteered(mobj, world)) {
            return "Player " + (mobj.player + 1);
        }
        return givenName(mobj, world)
                .orElseGet(() -> (mobj.isPlayer() ? "Voodoo doll" : mobj.type.title()) + " " + mobj.id);
    }

    /** The name by which a lesson knows a mobj, such as "Guard". Outside lessons there is none. */
    public static Optional<String> givenName(Mobj mobj, World world) {
        return world.content.maps().givenName(mobj.thingNumber, mobj.id);
    }

    private static boolean isSteered(Mobj mobj, World world) {
        return mobj.isPlayer() && Mobj.idOf(world.players[mobj.player].mobj) == mobj.id;
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        return switch (kind) {
            case MOBJ -> "mobj " + number;
            case PLAYER -> "player " + (number + 1);
            case LINE -> "line " + number;
            case SECTOR -> "sector " + number;
            case SECTOR_THINKER -> "thinker " + number;
        };
    }
}
