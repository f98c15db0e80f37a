package org.ticscope.sim.plugin;

import java.util.List;
import java.util.ServiceLoader;

/** The plug-ins on the class path. */
public final class Plugins {
    private static final List<Plugin.Part> PARTS =
            ServiceLoader.load(Plugin.class, Plugin.class.getClassLoader()).stream()
                    .flatMap(provider -> provider.get().parts().stream())
                    .toList();

    private Plugins() {}

    /** Every part of one sort, in the order in which the plug-ins are listed. */
    public static <T extends Plugin.Part> List<T> parts(Class<T> sort) {
        return PARTS.stream().filter(sort::isInstance).map(sort::cast).toList();
    }
}
