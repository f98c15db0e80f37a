package org.ticscope.sim.extension.mind.calls;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How the Decision panel tells a call, as a clause. {0}, {1} and so on are its arguments, {it} the thing that was asked
 * about, and {=} the answer or the reason for a refusal. A call without it reports for itself.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Says {
    String value();

    /** For an answer of no, nothing or a refusal, where that reads differently. */
    String no() default "";
}
