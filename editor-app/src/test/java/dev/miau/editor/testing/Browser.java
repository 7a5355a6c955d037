package dev.miau.editor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Headless Chromium, driven over its DevTools protocol. */
public final class Browser implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;
    private static final List<String> NAMES =
            List.of("chromium", "chromium-browser", "google-chrome", "chrome", "chrome.exe");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Process process;
    private final WebSocket socket;
    private final Map<Integer, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
    private final List<JsonNode> events = new CopyOnWriteArrayList<>();
    private int lastId;

    private Browser(Path program, Path profile) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
        // Chromium refuses to start as root with its sandbox on.
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        Path log = Path.of("target", "browser-" + ProcessHandle.current().pid() + ".log");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Path port = profile.resolve("DevToolsActivePort");
        await(
                "Chromium starts; see " + log,
                () -> !process.isAlive()
                        || (Files.exists(port) && Files.readAllLines(port).size() == 2));
        assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
        URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(port)));
        socket = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .buildAsync(address, new Listener())
                .join();
    }

    /** Starts the browser on the PATH. With none, the test is skipped, or fails if a browser is required. */
    public static Browser start() throws IOException {
        Optional<Path> program = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> NAMES.stream().map(name -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
        if (program.isEmpty()) {
            String why = "The browser checks need one of " + NAMES + " on the PATH";
            assertThat(Boolean.getBoolean("browser.required")).as(why).isFalse();
            System.err.println(why + ", so they are skipped.");
            org.junit.jupiter.api.Assumptions.abort(why);
        }
        // Its helpers write to the profile for a moment after it ends, which a temporary folder's clean-up would trip
        // on.
        return new Browser(
                program.get(), Files.createTempDirectory(Path.of("target").toAbsolutePath(), "browser"));
    }

    /** Opens a tab of a visitor who has stored nothing yet, and whose downloads go to a folder. */
    public Tab newVisitor(Path downloads) {
        String context = call(null, "Target.createBrowserContext", Map.of())
                .get("browserContextId")
                .asText();
        call(
                null,
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "browserContextId", context, "downloadPath", downloads.toString()));
        return new Tab(this, context);
    }

    JsonNode call(String session, String method, Map<String, ?> parameters) {
        ObjectNode message = JSON.createObjectNode()
                .put("id", ++lastId)
                .put("method", method)
                .set("params", JSON.valueToTree(parameters));
        if (session != null) {
            message.put("sessionId", session);
        }
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        answers.put(lastId, answer);
        socket.sendText(message.toString(), true).join();
        JsonNode reply = answer.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        assertThat(reply.has("error")).as("%s: %s", method, reply.get("error")).isFalse();
        return reply.get("result");
    }

    /** Returns the parameters of each event of a kind that a tab has had. */
    List<JsonNode> events(String session, String method) {
        return events.stream()
                .filter(event -> event.path("sessionId").asText().equals(session)
                        && event.get("method").asText().equals(method))
                .map(event -> event.get("params"))
                .toList();
    }

    static void await(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            while (!condition.call()) {
                assertThat(System.nanoTime() - deadline).as(what).isNegative();
                Thread.sleep(10);
            }
        } catch (Exception failure) {
            throw new AssertionError(what, failure);
        }
    }

    @Override
    public void close() {
        socket.abort();
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                JsonNode message = Miau.parse(text.toString());
                text.setLength(0);
                if (message.has("id")) {
                    answers.remove(message.get("id").asInt()).complete(message);
                } else {
                    events.add(message);
                }
            }
            from.request(1);
            return null;
        }
    }
}
