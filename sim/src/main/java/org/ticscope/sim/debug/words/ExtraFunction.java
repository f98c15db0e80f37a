package org.ticscope.sim.debug.words;

import java.util.List;
import java.util.function.BiFunction;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugin;

/** A function that a plug-in adds to the debugger's expressions. It may only look at the world. */
public record ExtraFunction(String name, int arguments, BiFunction<List<Object>, World, Object> body)
        implements Plugin.Part {}
