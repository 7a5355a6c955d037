package dev.miau.editor.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.records.PlaytestRecord;
import dev.miau.editor.records.RecordFiles;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Browser;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Tab;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.player.Trace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in real Chromium: its engine against the JVM's, and its controls as a tester works them. */
class BrowserTest {
    private static final Level ROOM =
            Boards.level("CAT IS YOU . . / WALL IS STOP . . / FLAG IS WIN . . / . . . . . / wall cat . flag .");
    private static final Fixture SEA = Fixture.of(Boards.level("CAT IS YOU / SEA IS SINK / cat sea KEY+ROCK"))
            .withId("sea");

    private static Browser browser;

    @TempDir
    Path folder;

    private Tab tab;

    @BeforeEach
    void openTab() throws IOException {
        browser = browser == null ? Browser.start() : browser;
        tab = browser.newVisitor(folder);
    }

    @AfterEach
    void thePageFetchedNothingAndThrewNothing() {
        if (tab != null) {
            assertThat(tab.errors()).isEmpty();
            assertThat(tab.requests())
                    .containsOnly(folder.resolve("page.html").toUri().toString());
            tab.close();
        }
    }

    @AfterAll
    static void closeBrowser() {
        Optional.ofNullable(browser).ifPresent(Browser::close);
    }

    @Test
    void everySampleLevelPlaysAsOnTheJvm() throws IOException {
        List<Fixture> levels = Stream.of(SampleWorld.values())
                .flatMap(sample -> sample.read().fixtures().stream())
                .toList();
        Random random = new Random(1);
        assertSameAsJvm(levels, fixture -> List.of(fixture.expected().route(), route(random, 80), route(random, 80)));
    }

    @Test
    void theWorkedCasesPlayAsOnTheJvm() throws Exception {
        List<Fixture> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("..", "engine-core", "src", "test", "resources", "cases"))) {
            for (Path file : files.sorted().toList()) {
                for (String text : Stream.of(Files.readString(file).split("(?m)^== "))
                        .skip(1)
                        .toList()) {
                    cases.add(workedCase(text));
                }
            }
        }
        assertThat(cases).hasSize(74);
        assertSameAsJvm(cases, fixture -> List.of(fixture.expected().route()));
    }

    @Test
    void randomRoutesOnRandomLevelsPlayAsOnTheJvm() throws IOException {
        Random random = new Random(2);
        List<Fixture> levels = Stream.generate(() -> Fixture.of(Boards.random(random)))
                .limit(300)
                .toList();
        String all = assertSameAsJvm(levels, fixture -> List.of(route(random, 25)));
        assertThat(all)
                .contains(
                        "ruleAdded",
                        "ruleRemoved",
                        "transformed",
                        "handover",
                        "crumbled",
                        "sunk",
                        "defeated",
                        "won ",
                        "blocked");
    }

    @Test
    void theKeyboardAlonePlaysCommentsAndSends() throws IOException {
        open(Fixture.of(ROOM).withTitle("Room"), SEA);
        assertThat(tab.text("#how")).contains("Words in a row", "WASD").doesNotContain("Swipe");
        assertThat(tab.text("#rules")).isEqualTo("CAT IS YOU WALL IS STOP FLAG IS WIN");
        tab.press("a");
        assertThat(tab.text("#message")).isEqualTo("Blocked by WALL, because WALL IS STOP.");
        tab.press("s");
        assertThat(tab.text("#message")).isEqualTo("Blocked by the edge of the board.");
        tab.press("w", "d", "z", "d", "r", "ArrowRight", "ArrowRight");
        assertThat(tab.text("#win-text")).isEqualTo("Won in 2 moves!");
        tab.press("Enter", "ArrowRight");
        assertThat(tab.text("#levels")).isEqualTo("Room ✓ won sea tried");
        assertThat(tab.text("#message")).isEqualTo("Nothing is YOU now. Undo, or restart. Sunk, because SEA IS SINK.");
        tabTo("comment");
        tab.press("Enter", "w", "a", "r", "Escape");
        tabTo("send");
        tab.press("Enter");
        tab.write("Zoë");
        PlaytestRecord record = pasted();
        assertThat(record.tester()).isEqualTo("Zoë");
        assertThat(record.plays()).map(PlaytestRecord.Play::comment).containsExactly("", "war");
        assertThat(keys(record)).containsExactly("LDURZR", "RR", "R");
    }

    @Test
    void aPhoneSwipesAndTapsAndEverythingFits() throws IOException {
        tab.size(360, 640, true);
        open(Fixture.of(ROOM), SEA);
        assertThat(tab.text("#how")).contains("Swipe");
        assertThat(tab.value(
                                "[...document.querySelectorAll('button, canvas, aside, #notice')].map(it => it.getBoundingClientRect()).every(box => box.left >= 0 && box.right <= 360 && box.bottom <= 640)")
                        .asBoolean())
                .isTrue();
        assertThat(tab.value(
                                "[...document.querySelectorAll('footer button:not([hidden])')].map(it => it.getBoundingClientRect()).every(box => box.width >= 44 && box.height >= 44)")
                        .asBoolean())
                .as("a finger's size")
                .isTrue();
        tab.touch("#board", 0, 0);
        awaitText("#message", "Here: the word WIN.");
        tab.touch("#board", 5, -60);
        awaitText("#moves", "1 move");
        tab.touch("#undo", 0, 0);
        awaitText("#moves", "0 moves");
        tab.touch("#move-R", 0, 0);
        awaitText("#moves", "1 move");
        tab.touch("#board", 70, 10);
        awaitText("#moves", "2 moves");
        assertThat(tab.shows("#win")).isTrue();
        tab.touch("#menu", 0, 0);
        awaitText("#progress", "1 of 2 won");
        tab.await("document.querySelector('nav').hasAttribute('data-open')");
        tab.touch("#levels li:last-child button", 0, 0);
        awaitText("#level-title", "sea");
        assertThat(tab.text("#stacks")).isEqualTo("KEY ROCK");
    }

    @Test
    void progressOutlastsAReloadAndIsSharedBetweenTabs() throws IOException {
        Path page = open(SEA, Fixture.of(ROOM));
        tab.click("#levels li:last-child button");
        tab.moves("RR");
        tab.click("#restart");
        tab.moves("UR");
        String theme = tab.value("document.documentElement.className").asText();
        tab.click("#theme");
        tab.open(page);
        assertThat(Stream.of("#level-title", "#moves", "#progress").map(tab::text))
                .containsExactly("a", "2 moves", "1 of 2 won");
        assertThat(tab.value("document.documentElement.className").asText())
                .isIn("light", "dark")
                .isNotEqualTo(theme);
        Tab second = tab.another().open(page);
        second.press("z");
        awaitText("#moves", "1 move");
        second.close();
        tab.click("#send");
        assertThat(keys(pasted())).containsExactly("RR", "URZ");
    }

    @Test
    void timeSpentLookingCountsAndKeysLeaveTheGameAloneBehindTheList() throws IOException {
        tab.call(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", "window.clock = 0; performance.now = () => clock;"));
        tab.size(800, 600, false);
        open(Fixture.of(ROOM), SEA);
        tab.value("clock += 4000");
        tab.moves("R");
        tab.value("clock += 5000");
        tab.click("#menu");
        tab.moves("UU");
        tab.click("#levels li:last-child button");
        tab.value("clock += 7000");
        tab.click("#send");
        assertThat(pasted().plays())
                .extracting(PlaytestRecord.Play::attempts, PlaytestRecord.Play::idleMillis)
                .containsExactly(tuple(List.of(new PlaytestRecord.Attempt("R", 4000)), 5000), tuple(List.of(), 7000));
    }

    @Test
    void aBrowserThatStoresNothingStillPlaysAndSaysSo() throws IOException {
        tab.call(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of(
                        "source",
                        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})"));
        open(Fixture.of(ROOM));
        tab.moves("RR");
        assertThat(tab.text("#notice")).contains("This browser does not keep them");
        tab.click("#next");
        assertThat(keys(pasted())).containsExactly("RR");
    }

    @Test
    void titlesAndNounsStayText() throws IOException {
        String title = "</script><img src=x onerror=alert(1)><!-- {{script}} $1 \\ \u2028 猫";
        Path page = folder.resolve("page.html");
        Files.write(
                page,
                PlaytestPage.of(
                        title,
                        List.of(Fixture.of(Boards.level("__PROTO__ IS YOU / ÉTÉ IS STOP / __proto__ été"))
                                .withId("__proto__")
                                .withTitle(title)),
                        NounArt.BUNDLED));
        tab.open(page).moves("R");
        assertThat(tab.value("['level-title', 'world-title'].map(id => document.getElementById(id).textContent)"))
                .map(JsonNode::asText)
                .containsOnly(title);
        assertThat(tab.value("document.images.length + document.scripts.length").asInt())
                .isEqualTo(2);
        assertThat(tab.text("#message")).isEqualTo("Blocked by ÉTÉ, because ÉTÉ IS STOP.");
    }

    @Test
    void aTeamsOwnPictureIsDrawn() throws IOException {
        BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 0x123456);
        Path page = Files.write(
                folder.resolve("page.html"),
                PlaytestPage.of(
                        "w",
                        List.of(Fixture.of(Boards.level("ghost"))),
                        NounArt.BUNDLED.withPicture("GHOST", picture)));
        tab.open(page);
        String middle = "board.getContext('2d').getImageData(board.width / 2, board.height / 2, 1, 1).data.join()";
        tab.await("!" + middle + ".endsWith(',0') && " + middle + ".startsWith('18,')");
        assertThat(tab.value(middle).asText()).isEqualTo("18,52,86,255");
    }

    /** With {@code -Dscreenshots} it also writes the manual's pictures. */
    @Test
    void aSavedRecordIsSummedUpByTheCommand() throws IOException {
        String world = Worlds.write(
                folder.resolve("tidewater.json"),
                SampleWorld.TIDEWATER.read().fixtures().toArray(Fixture[]::new));
        Path page = folder.resolve("page.html");
        Miau.run("share", world, "-o", page.toString()).exits(0);
        List<Fixture> levels = SampleWorld.TIDEWATER.read().fixtures();
        tab.open(page).moves(levels.get(0).expected().route());
        tab.press("Enter");
        tab.moves(levels.get(1).expected().route().substring(0, 9));
        Path pictures = System.getProperty("screenshots") == null ? folder : Path.of("..", "docs", "pictures");
        tab.size(360, 640, true).shoot(Path.of("target", "page-phone.png"));
        tab.size(1280, 720, false).shoot(pictures.resolve("page.png"));
        Path record = tab.saveRecord("A/B", folder);
        JsonNode report = Miau.run("playtests", world, record.toString(), "--json")
                .exits(0)
                .json();
        assertThat(report)
                .map(level -> level.at("/testers/0/attempts/0/status").asText())
                .containsExactly("won", "playing");
        assertThat(report.at("/0/testers/0/tester").asText()).isEqualTo("A/B");
    }

    private String assertSameAsJvm(List<Fixture> levels, Function<Fixture, List<String>> routes) throws IOException {
        open(levels.toArray(Fixture[]::new));
        StringBuilder all = new StringBuilder();
        for (int place = 0; place < levels.size(); place++) {
            for (String route : routes.apply(levels.get(place))) {
                String trace =
                        tab.value("miauTrace(" + place + ", '" + route + "')").asText();
                assertThat(trace)
                        .as("%s on %s", route, Boards.text(levels.get(place).level()))
                        .isEqualTo(Trace.of(levels.get(place).level(), route));
                all.append(trace);
            }
        }
        return all.toString();
    }

    private static Fixture workedCase(String text) throws UnreadableException {
        Map<String, String> entries = new HashMap<>();
        StringBuilder route = new StringBuilder();
        text.strip()
                .lines()
                .skip(1)
                .collect(Collectors.joining("\n"))
                .transform(body -> List.of(body.split("\n(?! )")))
                .forEach(entry -> {
                    String[] parts = entry.split(":", 2);
                    entries.put(parts[0], parts[1].strip());
                    route.append(parts[0].length() == 1 ? parts[0] : "");
                });
        Level level = TextBoard.parse(entries.get("board"), "case");
        if (entries.containsKey("leaves")) {
            Map<String, String> leaves = new HashMap<>();
            Miau.parse(entries.get("leaves")).forEachEntry((from, to) -> leaves.put(from, to.asText()));
            level = level.withMechanics(List.of(new Mechanic.Frail(leaves)));
        }
        return Fixture.of(level).withExpected(new Expected(route.toString(), null, null, null));
    }

    private static String route(Random random, int length) {
        return random.ints(length, 0, 4)
                .mapToObj(move -> "UDLR".substring(move, move + 1))
                .collect(Collectors.joining());
    }

    private Path open(Fixture... levels) throws IOException {
        Path page =
                Files.write(folder.resolve("page.html"), PlaytestPage.of("world", List.of(levels), NounArt.BUNDLED));
        tab.open(page).value("new Promise(requestAnimationFrame)");
        return page;
    }

    private void tabTo(String id) {
        for (int presses = 0; !tab.value("document.activeElement.id").asText().equals(id); presses++) {
            assertThat(presses).as("Tab reaches " + id).isLessThan(30);
            tab.press("Tab");
        }
    }

    private void awaitText(String selector, String text) {
        tab.await("document.querySelector('" + selector + "').textContent === '" + text + "'");
    }

    private PlaytestRecord pasted() {
        assertThat(tab.shows("#record-text")).isTrue();
        RecordFiles.Read read = RecordFiles.parse(
                tab.value("document.getElementById('record-text').value")
                        .asText()
                        .getBytes(StandardCharsets.UTF_8),
                "text");
        assertThat(read.refusals()).isEmpty();
        return read.records().get(0);
    }

    private static List<String> keys(PlaytestRecord record) {
        return record.plays().stream()
                .flatMap(play -> play.attempts().stream())
                .map(PlaytestRecord.Attempt::keys)
                .toList();
    }
}
