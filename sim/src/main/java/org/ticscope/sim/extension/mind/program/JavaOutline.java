package org.ticscope.sim.extension.mind.program;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a glance at a Java file tells, which is enough to find its helpers with no compiler.
 *
 * @param types those that it declares at the top level
 * @param names every name in its code, with its dots
 */
record JavaOutline(String packageName, Set<String> types, Set<String> names) {
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\".*?(?:\"\"\"|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'\\\\?.'"
                    + "|([{}]|\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*+)",
            Pattern.DOTALL);
    private static final Set<String> DECLARING = Set.of("class", "interface", "enum", "record");

    static JavaOutline of(String text) {
        String packageName = "";
        Set<String> types = new LinkedHashSet<>();
        Set<String> names = new LinkedHashSet<>();
        String previous = "";
        int depth = 0;
        for (Matcher tokens = TOKEN.matcher(text); tokens.find(); ) {
            String token = tokens.group(1);
            if (token == null) {
                continue;
            }
            if (token.equals("{") || token.equals("}")) {
                depth += token.equals("{") ? 1 : -1;
            } else if (previous.equals("package")) {
                packageName = token;
            } else if (depth == 0 && DECLARING.contains(previous)) {
                types.add(token);
            } else {
                names.add(token);
            }
            previous = token;
        }
        return new JavaOutline(packageName, types, names);
    }

    List<String> qualifiedTypes() {
        return types.stream()
                .map(type -> packageName.isEmpty() ? type : packageName + "." + type)
                .toList();
    }
}
