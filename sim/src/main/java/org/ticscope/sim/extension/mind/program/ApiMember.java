package org.ticscope.sim.extension.mind.program;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A type or method of the students' API, with what only its source tells.
 *
 * @param javadoc with no stars, or ""
 * @param parameters a method's, by name
 */
record ApiMember(String name, boolean isType, String javadoc, List<String> parameters) {
    private static final Pattern DECLARATION =
            Pattern.compile("(?m)^ *+(?:/\\*\\*((?:[^*]++|\\*(?!/))*+)\\*/\\s*+)?(?:@\\w++\\s++)*+(?:public )?"
                    + "(?:(?:interface|record) (\\w++)|(?!return|new|throw)\\w[\\w<>@ .?]*? (\\w++)\\(([^()]*+)\\);)");

    /** Those of one file, such as "Senses", in their order. */
    static List<ApiMember> in(String file) {
        return DECLARATION
                .matcher(ApiFiles.sourceOf(file))
                .results()
                .map(ApiMember::of)
                .toList();
    }

    private static ApiMember of(MatchResult found) {
        String javadoc = found.group(1) == null
                ? ""
                : found.group(1).replaceAll("(?m)^ *\\* ?", "").strip();
        if (found.group(2) != null) {
            return new ApiMember(found.group(2), true, javadoc, List.of());
        }
        List<String> parameters = Arrays.stream(found.group(4).split(",", -1))
                .map(parameter -> parameter.strip().replaceAll("(?s).*\\s", ""))
                .filter(name -> !name.isEmpty())
                .toList();
        return new ApiMember(found.group(3), false, javadoc, parameters);
    }
}
