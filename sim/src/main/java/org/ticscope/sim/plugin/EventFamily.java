package org.ticscope.sim.plugin;

import java.util.Map;
import org.ticscope.sim.probe.Topic;

/**
 * One enum of topics. Its sentences are in a resource beside it, such as {@code ListTopic.wording}.
 *
 * @param prefix what stands before each topic's name in an expression, such as "list-"
 * @param choices what a choice operand counts through, by the operand's name
 */
public record EventFamily(String prefix, Class<? extends Topic> type, Map<String, Class<? extends Enum<?>>> choices)
        implements Plugin.Part {
    public EventFamily(String prefix, Class<? extends Topic> type) {
        this(prefix, type, Map.of());
    }
}
