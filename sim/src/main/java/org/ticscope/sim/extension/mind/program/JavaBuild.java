package org.ticscope.sim.extension.mind.program;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.ticscope.mind.Mind;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.child.JsonLines;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;

/** One compilation of a Java program, in memory. No annotation processor runs, and none of the program's code. */
final class JavaBuild {
    private static final int PATIENCE_SECONDS = 60;
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-nowarn", "-XDstringConcat=inline");

    private final MindSource source;
    private final List<Report.Failed> mistakes = new ArrayList<>();
    private List<CompilerFiles.Held> classes = List.of();
    private String mainClass = "";

    private JavaBuild(MindSource source) {
        this.source = source;
    }

    static JavaBuild of(MindSource source) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException("Java programs need a compiler, and the Java that is running Ticscope has none."
                    + " Use a full JDK, or Ticscope's packaged app.");
        }
        return CompletableFuture.supplyAsync(
                        () -> new JavaBuild(source).compile(compiler), ProgramProcess::inBackground)
                .exceptionally(
                        crash -> failed(source, "the compiler could not cope with it: is it nested very deeply?"))
                .completeOnTimeout(
                        failed(source, "it did not compile within " + PATIENCE_SECONDS + " s"),
                        PATIENCE_SECONDS,
                        TimeUnit.SECONDS)
                .join();
    }

    private static JavaBuild failed(MindSource source, String cause) {
        var build = new JavaBuild(source);
        build.mistakes.add(new Report.Failed(0, "", cause));
        return build;
    }

    List<Report.Failed> mistakes() {
        return mistakes;
    }

    String loadLine() {
        if (!mistakes.isEmpty()) {
            Report.Failed first = mistakes.get(0);
            String others =
                    mistakes.size() == 1 ? "" : " (and " + English.count(mistakes.size() - 1, "more error") + ")";
            throw new ProgramFault(first.line(), first.file(), "it does not compile: " + first.cause() + others);
        }
        List<List<String>> code = classes.stream()
                .map(held -> List.of(
                        held.className, held.file, Base64.getEncoder().encodeToString(held.bytes.toByteArray())))
                .toList();
        return JsonLines.line("load", source.name(), mainClass, code);
    }

    private JavaBuild compile(JavaCompiler compiler) {
        var main = new CompilerFiles.Held(source.name(), "", JavaFileObject.Kind.SOURCE, source.text());
        try (var files =
                new CompilerFiles(compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8), source)) {
            var task =
                    (JavacTask) compiler.getTask(Writer.nullWriter(), files, this::note, OPTIONS, null, List.of(main));
            CompilationUnitTree unit = task.parse().iterator().next();
            if (mistakes.isEmpty()) {
                task.analyze();
            }
            if (mistakes.isEmpty()) {
                chooseMind(task, unit);
                task.generate();
            }
            classes = files.compiled;
            return this;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private void note(Diagnostic<? extends JavaFileObject> said) {
        if (said.getKind() == Diagnostic.Kind.ERROR) {
            mistakes.add(new Report.Failed(
                    (int) Math.max(0, said.getLineNumber()),
                    said.getSource() instanceof CompilerFiles.Held held ? held.file : "",
                    said.getMessage(Locale.ROOT)
                            .lines()
                            .map(line ->
                                    line.strip().replaceAll(" +", " ").replace(Mind.class.getPackageName() + ".", ""))
                            .collect(Collectors.joining("; "))));
        }
    }

    /** Of several minds in the file, the one that is named after it, or else the one that stands out. */
    private void chooseMind(JavacTask task, CompilationUnitTree unit) {
        Trees trees = Trees.instance(task);
        TypeElement mind = task.getElements().getTypeElement(Mind.class.getName());
        List<TypeElement> all = unit.getTypeDecls().stream()
                .flatMap(declared -> Stream.ofNullable(trees.getElement(new TreePath(new TreePath(unit), declared))))
                .flatMap(JavaBuild::withNested)
                .filter(type -> !type.getModifiers().contains(Modifier.ABSTRACT))
                .filter(type -> task.getTypes().isSubtype(type.asType(), mind.asType()))
                .toList();
        List<TypeElement> best = all;
        for (Predicate<TypeElement> merit : List.<Predicate<TypeElement>>of(
                JavaBuild::canBeMade,
                type -> source.name().equalsIgnoreCase(type.getSimpleName() + ".java"),
                type -> type.getNestingKind() == NestingKind.TOP_LEVEL,
                type -> type.getModifiers().contains(Modifier.PUBLIC),
                type -> all.stream()
                        .noneMatch(other -> task.getTypes().isSameType(other.getSuperclass(), type.asType())))) {
            best = best.stream().anyMatch(merit) ? best.stream().filter(merit).toList() : best;
        }
        if (best.isEmpty()) {
            mistakes.add(new Report.Failed(0, "", "no class in it implements Mind"));
            return;
        }
        TypeElement chosen = best.get(0);
        int line = (int) unit.getLineMap()
                .getLineNumber(trees.getSourcePositions().getStartPosition(unit, trees.getTree(chosen)));
        if (!canBeMade(chosen)) {
            mistakes.add(new Report.Failed(
                    line,
                    "",
                    chosen.getSimpleName()
                            + " needs a constructor with no parameters, and must be static if it is nested"));
        } else if (best.size() > 1) {
            mistakes.add(new Report.Failed(
                    line, "", English.listed(best, "and") + " are each a Mind: name the file after the one to use"));
        }
        mainClass = task.getElements().getBinaryName(chosen).toString();
    }

    private static Stream<TypeElement> withNested(Element element) {
        return element instanceof TypeElement type
                ? Stream.concat(
                        Stream.of(type), type.getEnclosedElements().stream().flatMap(JavaBuild::withNested))
                : Stream.empty();
    }

    private static boolean canBeMade(TypeElement type) {
        return (type.getNestingKind() == NestingKind.TOP_LEVEL
                        || type.getModifiers().contains(Modifier.STATIC))
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor -> constructor.getParameters().isEmpty());
    }
}
