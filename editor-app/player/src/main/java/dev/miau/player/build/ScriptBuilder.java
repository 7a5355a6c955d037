package dev.miau.player.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the page and the engine to one script, unless that is newer than all that it is made from. */
public final class ScriptBuilder {
    private static final String SCRIPT = "dev/miau/player/page/page.js";

    private ScriptBuilder() {}

    /** Takes the folder of the module's classes, which the script joins. */
    public static void main(String[] args) throws IOException, TeaVMToolException {
        Path script = Path.of(args[0], SCRIPT);
        if (Files.exists(script)
                && !hasNewerInput(Files.getLastModifiedTime(script).toMillis())) {
            return;
        }
        // An editor that starts meanwhile must find no script rather than old rules, or half a file.
        Files.deleteIfExists(script);
        Path draft = Path.of(args[0]).resolveSibling("page.js");
        compile(draft);
        Files.move(draft, script, StandardCopyOption.ATOMIC_MOVE);
    }

    private static boolean hasNewerInput(long built) throws IOException {
        for (Path entry : classPath()) {
            try (Stream<Path> files = Files.walk(entry)) {
                if (files.anyMatch(file -> file.toString().matches(".*\\.(class|jar)")
                        && file.toFile().lastModified() > built)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Path> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    private static void compile(Path script) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassPath(classPath().stream().map(Path::toFile).toList());
        tool.setMainClass("dev.miau.player.page.Page");
        tool.setTargetDirectory(script.toFile().getParentFile());
        tool.setTargetFileName(script.toFile().getName());
        tool.setJsModuleType(JSModuleType.UMD);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        tool.setObfuscated(true);
        // A bad index or a null then fails as it would on the JVM.
        tool.setStrict(true);
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException("the page uses something that TeaVM cannot compile");
        }
    }
}
