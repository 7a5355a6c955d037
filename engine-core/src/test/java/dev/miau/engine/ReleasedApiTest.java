package dev.miau.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A program written against a release compiles and runs against every later one. */
class ReleasedApiTest {
    /** Lines are only ever added to it. */
    private static final Path RELEASED = Path.of("src", "test", "resources", "released-api.txt");

    @Test
    void theApiIsTheReleasedOne() throws IOException {
        List<String> now = signatures();
        Path current = Files.write(Path.of("target", "current-api.txt"), now);
        List<String> released = Files.readAllLines(RELEASED);
        assertThat(released.stream().filter(line -> !now.contains(line)))
                .as("released, and now gone or changed")
                .isEmpty();
        assertThat(now.stream().filter(line -> !released.contains(line)))
                .as("new: if it is meant to be kept for good, copy " + current + " over " + RELEASED)
                .isEmpty();
    }

    @Test
    void theApiShowsNothingInternal() {
        assertThat(signatures())
                .anyMatch(signature -> signature.contains("Stream<dev.miau.engine.rules.Source>"))
                .noneMatch(signature -> signature.contains(".internal.") || signature.contains("jackson"));
    }

    private static List<String> signatures() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.miau.engine").stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> isApi(type) && !type.getPackageName().contains(".internal"))
                        .sorted(Comparator.comparing(Class::getName))
                        .flatMap(ReleasedApiTest::signatures)
                        .toList();
    }

    private static Stream<String> signatures(Class<?> type) {
        String kind = type.isEnum()
                ? "enum"
                : (type.isSealed() ? "sealed " : "")
                        + Modifier.toString(type.getModifiers())
                        + (type.isRecord() ? " record" : "");
        return Stream.of(
                        Stream.of(kind),
                        Stream.concat(
                                        Stream.ofNullable(type.getGenericSuperclass()),
                                        Stream.of(type.getGenericInterfaces()))
                                .map(parent -> "is a " + parent.getTypeName()),
                        Stream.of(type.getDeclaredFields())
                                .filter(ReleasedApiTest::isVisible)
                                .map(field -> field.toGenericString()),
                        Stream.of(type.getDeclaredConstructors())
                                .filter(ReleasedApiTest::isVisible)
                                .map(Constructor::toGenericString),
                        Stream.of(type.getDeclaredMethods())
                                .filter(ReleasedApiTest::isVisible)
                                .map(Method::toGenericString))
                .flatMap(Stream::sorted)
                .map(part -> type.getName() + ": " + part.replace(type.getName() + ".", ""));
    }

    private static boolean isApi(Class<?> type) {
        return isVisible(type.getModifiers()) && (type.getEnclosingClass() == null || isApi(type.getEnclosingClass()));
    }

    private static boolean isVisible(Member member) {
        return !member.isSynthetic() && isVisible(member.getModifiers());
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
