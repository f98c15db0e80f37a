package org.ticscope.sim.debug.edit;

import org.ticscope.sim.plugin.Plugin;

/**
 * One kind of change.
 *
 * @param name what files and lessons call it, which never changes once it has been released
 * @param word a shorter name that a lesson may {@code allow}
 * @param permits what allowing it lets a student do, with {@code {who}} for the mobj; "" if its name says enough
 */
public record ChangeKind(String name, Class<? extends Change> type, String word, String permits)
        implements Plugin.Part {
    public <T extends Record & Change> ChangeKind(String name, Class<T> type) {
        this(name, type, name, "");
    }

    public ChangeKind allowedAs(String shortName, String deed) {
        return new ChangeKind(name, type, shortName, deed);
    }
}
