package org.ticscope.app.picture.eyes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.ticscope.app.picture.map.MobjKind;

/** Our figures, by the name of the sprite that each stands in for, so that a patched thing looks like what it has become. */
final class Puppets {
    private static final Map<String, Puppet> ALL = read();

    private Puppets() {}

    /** The figure for a sprite, or else the one for its sort of thing. */
    static Puppet of(String sprite, MobjKind kind) {
        return named(ALL.containsKey(sprite) ? sprite : kind.name());
    }

    static Puppet named(String name) {
        return Objects.requireNonNull(ALL.get(name), name);
    }

    private static Map<String, Puppet> read() {
        Map<String, List<String>> bodies = new HashMap<>();
        Map<String, Puppet> puppets = new HashMap<>();
        for (String paragraph : text().replaceAll("(?m)^#.*\\R", "").strip().split("\\R(?=\\S)", -1)) {
            List<String> lines = paragraph.strip().lines().map(String::strip).toList();
            String[] heading = lines.get(0).split(" like ", 2);
            List<String> body = new ArrayList<>();
            String[] base = heading.length == 1 ? new String[0] : heading[1].split(" ", -1);
            if (base.length > 0) {
                body.addAll(Objects.requireNonNull(bodies.get(base[0]), base[0]));
            }
            body.addAll(lines.subList(1, lines.size()));
            for (int i = 1; i < base.length; i++) {
                String[] swap = base[i].split("=", 2);
                body.replaceAll(line -> line.replace(swap[0], swap[1]));
            }
            for (String name : heading[0].split(" ", -1)) {
                bodies.put(name, body);
                puppets.put(name, parse(name, body));
            }
        }
        return Map.copyOf(puppets);
    }

    private static Puppet parse(String name, List<String> body) {
        List<Puppet.Limb> limbs = new ArrayList<>();
        Puppet.Joints joints = null;
        for (String line : body) {
            String[] words = line.replace("both ", "").split(" +", -1);
            if (words[0].equals("joints")) {
                double[] numbers = numbers(words, 1);
                joints = new Puppet.Joints(numbers[0], numbers[1], numbers[2], numbers[3]);
                continue;
            }
            double[] numbers = numbers(words, 2);
            var limb = new Puppet.Limb(
                    Puppet.Use.valueOf(words[0].toUpperCase(Locale.ROOT)),
                    Integer.parseInt(words[1], 16),
                    ball(numbers, 0),
                    ball(numbers, numbers.length - 4));
            limbs.add(limb);
            if (line.startsWith("both ")) {
                limbs.add(limb.with(ball -> ball.moved(0, -2 * ball.y(), 0)));
            }
        }
        return new Puppet(name, List.copyOf(limbs), joints);
    }

    private static double[] numbers(String[] words, int first) {
        return Arrays.stream(words, first, words.length)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static Puppet.Ball ball(double[] numbers, int at) {
        return new Puppet.Ball(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
    }

    private static String text() {
        try (InputStream in = Objects.requireNonNull(Puppets.class.getResourceAsStream("figures.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
