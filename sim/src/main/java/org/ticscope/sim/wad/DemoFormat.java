package org.ticscope.sim.wad;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;

/** The .lmp format: that of Doom 1.666 to 1.9 (versions 106 to 109), and its variant with finer turning (111). */
public final class DemoFormat {
    private static final int OLDEST_VERSION = 106;
    private static final int VERSION = 109;
    private static final int LONG_TICS_VERSION = 111;
    private static final int HEADER_BYTES = 13;
    private static final int FIRST_PLAYER_BYTE = 9;
    private static final int END_MARKER = 0x80;

    private DemoFormat() {}

    /** G_DoPlayDemo and G_ReadDemoTiccmd. A last tic that is cut short is dropped. */
    public static Demo read(String name, byte[] bytes, Consumer<Notice> notices) {
        GameOptions options = header(name, bytes);
        boolean longTics = bytes[0] == LONG_TICS_VERSION;
        int commandBytes = longTics ? 5 : 4;
        int end = HEADER_BYTES;
        while (end + commandBytes <= bytes.length && bytes[end] != (byte) END_MARKER) {
            end += commandBytes;
        }
        DemoFooter footer = null;
        if (end == bytes.length || bytes[end] != (byte) END_MARKER) {
            notices.accept(Notice.warning(
                    name + ": the demo has no end marker, so it may be cut off. It plays to its last whole tic."));
        } else {
            footer = DemoFooter.in(name, Arrays.copyOfRange(bytes, end, bytes.length), notices);
        }
        int ticCount = (end - HEADER_BYTES) / commandBytes / Integer.bitCount(options.players());
        int slots = Demo.slotsFor(options);
        short[] values = new short[4 * slots * ticCount];
        int at = HEADER_BYTES;
        for (int command = 0; command < slots * ticCount; command++) {
            if (options.inGame(command % slots)) {
                values[4 * command] = bytes[at++];
                values[4 * command + 1] = bytes[at++];
                int fineTurn = longTics ? bytes[at++] & 0xff : 0;
                values[4 * command + 2] = (short) (bytes[at++] << 8 | fineTurn);
                values[4 * command + 3] = (short) (bytes[at++] & 0xff);
            }
        }
        return new Demo(options, ticCount, values, footer);
    }

    /** Writes version 109, or 111 if some turn is too fine for it. */
    public static byte[] write(Demo demo) {
        GameOptions options = demo.options();
        boolean longTics = hasFineTurns(demo);
        var out = new ByteArrayOutputStream();
        int[] header = {
            longTics ? LONG_TICS_VERSION : VERSION,
            options.skill(),
            options.episode(),
            options.map(),
            options.deathmatch(),
            options.respawn() ? 1 : 0,
            options.fast() ? 1 : 0,
            options.noMonsters() ? 1 : 0,
            options.viewedPlayer()
        };
        for (int value : header) {
            out.write(value);
        }
        for (int player = 0; player < GameOptions.MAX_PLAYERS; player++) {
            out.write(options.inGame(player) ? 1 : 0);
        }
        for (int tic = 0; tic < demo.ticCount(); tic++) {
            TicCommand[] commands = demo.commands(tic);
            for (int player = 0; player < commands.length; player++) {
                if (options.inGame(player)) {
                    write(commands[player], tic, longTics, out);
                }
            }
        }
        out.write(END_MARKER);
        DemoFooter footer = demo.footer();
        if (footer != null) {
            out.writeBytes(footer.bytes());
        }
        return out.toByteArray();
    }

    private static void write(TicCommand command, int tic, boolean longTics, ByteArrayOutputStream out) {
        if ((byte) command.forward() == (byte) END_MARKER) {
            throw new BadInputException(
                    "Tic " + (tic + 1) + " moves at -128, which a demo cannot hold: that byte marks its end.");
        }
        out.write(command.forward());
        out.write(command.side());
        if (longTics) {
            out.write(command.turn());
        }
        out.write(command.turn() >> 8);
        out.write(command.buttons());
    }

    /** Whether some turn needs the second byte that only version 111 has. */
    public static boolean hasFineTurns(Demo demo) {
        return IntStream.range(0, demo.ticCount())
                .mapToObj(demo::commands)
                .flatMap(Arrays::stream)
                .anyMatch(command -> (command.turn() & 0xff) != 0);
    }

    /** Whether these first bytes could begin a demo of any port. Only its header, full of small numbers, can tell. */
    static boolean looksLikeDemo(byte[] head) {
        if (head.length < HEADER_BYTES) {
            return false;
        }
        int version = head[0] & 0xff;
        if (version >= 200) {
            return head[1] == 0x1d || (version == 255 && head[1] >= 0 && head[1] != 0);
        }
        if (version <= GameOptions.NIGHTMARE) {
            return head[1] >= 1 && head[1] <= 6 && head[2] >= 1 && head[2] <= 9 && head[3] == 1;
        }
        return isZdoom(head)
                || (version >= 104
                        && (head[1] & 0xff) <= GameOptions.NIGHTMARE
                        && (head[8] & 0xff) < GameOptions.MAX_PLAYERS);
    }

    private static boolean isZdoom(byte[] bytes) {
        return bytes.length >= 12 && new String(bytes, 8, 4, StandardCharsets.ISO_8859_1).equals("ZDEM");
    }

    private static GameOptions header(String name, byte[] bytes) {
        if (bytes.length == 0 || ((bytes[0] < OLDEST_VERSION || bytes[0] > VERSION) && bytes[0] != LONG_TICS_VERSION)) {
            throw new BadInputException(name + ": " + whatElse(bytes));
        }
        if (bytes.length < HEADER_BYTES) {
            throw new BadInputException(name + ": the demo is cut off inside its header.");
        }
        int players = 0;
        for (int player = 0; player < GameOptions.MAX_PLAYERS; player++) {
            players |= bytes[FIRST_PLAYER_BYTE + player] != 0 ? 1 << player : 0;
        }
        int skill = bytes[1] & 0xff;
        int viewed = bytes[8] & 0xff;
        if (skill > GameOptions.NIGHTMARE) {
            throw new BadInputException(name + ": this is not a Doom 1.9 demo: its header gives skill " + skill
                    + ", and 4 is the highest.");
        }
        if (players == 0) {
            throw new BadInputException(name + ": the demo's header has no player in the game.");
        }
        if (viewed >= GameOptions.MAX_PLAYERS) {
            throw new BadInputException(
                    name + ": the demo's header is for the view of player " + (viewed + 1) + ", and Doom has four.");
        }
        int deathmatch = bytes[4] == 0 || bytes[4] == 2 ? bytes[4] : 1;
        return new GameOptions(
                skill,
                bytes[2] & 0xff,
                bytes[3] & 0xff,
                deathmatch,
                bytes[5] != 0,
                bytes[6] != 0,
                bytes[7] != 0,
                players,
                (players >> viewed & 1) != 0 ? viewed : Integer.numberOfTrailingZeros(players),
                false,
                false);
    }

    private static String whatElse(byte[] bytes) {
        FileKind kind = FileKind.of(Arrays.copyOf(bytes, Math.min(bytes.length, FileKind.HEAD_BYTES)));
        String maker = kind == FileKind.DEMO || kind == FileKind.UNKNOWN ? makerOf(bytes) : null;
        return maker == null
                ? "this is not a Doom demo: "
                        + (kind == FileKind.DEMO ? "its version byte is " + (bytes[0] & 0xff) : kind.description())
                        + "."
                : "this demo is from " + maker
                        + ", which plays differently. Ticscope plays the demos of Doom 1.666 to 1.9, which ports record at -complevel 2, 3 or 4.";
    }

    private static @Nullable String makerOf(byte[] bytes) {
        if (isZdoom(bytes)) {
            return "ZDoom or one of its descendants, such as GZDoom";
        }
        int version = bytes[0] & 0xff;
        return switch (version) {
            case 0, 1, 2, 3, 4 -> "Doom 1.2 or older, or from Heretic or Hexen";
            case 101 -> "Strife";
            case 104, 105 -> "Doom 1." + (version - 100);
            case 110 -> "TASDoom or Doom 1.10";
            case 200, 201, 202 -> "Boom 2.0" + (version - 200);
            case 203 -> "MBF or LxDoom (ports that follow Boom)";
            case 210, 211, 212, 213, 214 -> "PrBoom or PrBoom+";
            case 221 -> "an MBF21 port that follows Boom, such as dsda-doom";
            case 255 -> "Eternity, or PrBoom+ or dsda-doom in an extended format";
            default ->
                version >= 200
                        ? "Boom or a later port"
                        : version > LONG_TICS_VERSION && version < 150 ? "Doom Legacy" : null;
        };
    }
}
