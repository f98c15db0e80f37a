package org.ticscope.sim.scenario;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.ticscope.sim.text.TextPlace;

/** Sector tags. Numbers below 1000 are the author's; names, lifts and crushers are given numbers from there up. */
final class Tags {
    private static final int FIRST_GIVEN = 1000;

    private final Map<String, Integer> named = new HashMap<>();
    private final Map<String, TextPlace> wanted = new LinkedHashMap<>();
    private final Set<String> carried = new HashSet<>();
    private int next = FIRST_GIVEN;

    int fresh() {
        return next++;
    }

    /** Reads the tag that some ground carries. */
    int readCarried(LineWords words) {
        return read(words, carried::add);
    }

    /** Reads the tag that a line acts on. */
    int readWanted(LineWords words) {
        return read(words, name -> wanted.putIfAbsent(name, words.where()));
    }

    void checkAllFound() {
        wanted.forEach((name, where) -> {
            if (!carried.contains(name)) {
                throw where.mistake("no ground has 'tag " + name + "' or 'landing " + name + "'");
            }
        });
    }

    private int read(LineWords words, Consumer<String> note) {
        if (words.nextIsNumber()) {
            return words.integer("a tag", 0, FIRST_GIVEN - 1);
        }
        String name = words.name("a tag's number or name");
        note.accept(name);
        return named.computeIfAbsent(name, unused -> fresh());
    }
}
