package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Trackpads and a Mac's mouse, whose events the robot cannot make. */
class PointingDevicesTest extends WindowTest {
    @ParameterizedTest
    @EnumSource
    void twoFingersPanAndTheirInertiaNeverZooms(OperatingSystem host) throws IOException {
        system = host;
        open(". . .", ". . .");
        Point2D before = cell(0, 0);
        double side = side();
        Node board = node("#board");
        swipe(board, false, 2, 7, 40, 11);
        assertThat(cell(0, 0)).isEqualTo(before.add(0, 60));
        for (boolean zoomKey : List.of(false, true)) {
            scroll(board, ScrollEvent.SCROLL, -40, zoomKey, true);
            pause();
        }
        assertThat(cell(0, 0)).isEqualTo(before.add(0, 20));
        assertThat(side()).isEqualTo(side);
    }

    @ParameterizedTest
    @EnumSource
    void aWheelAPinchAndScrollingWithTheShortcutKeyZoom(OperatingSystem host) throws IOException {
        system = host;
        open(". . .", ". . .");
        Node board = node("#board");
        List<Double> sides = new ArrayList<>(List.of(side()));
        scroll(board, ScrollEvent.SCROLL, host == OperatingSystem.MAC ? -13 : -40, false, false);
        sides.add(side());
        swipe(board, true, -9, -9);
        sides.add(side());
        pinch(board, false);
        sides.add(side());
        assertThat(sides).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
        pinch(board, true);
        assertThat(side()).isEqualTo(sides.get(3));
    }

    @Test
    void theRouteStripMovesAsFarAsTheFingers() throws IOException {
        open(World.of(List.of(Fixture.of(board("CAT IS YOU", "cat . ."))
                .withExpected(new Expected("RL".repeat(100), null, null, null)))));
        Node strip = node("#route-strip");
        swipe(strip, false, DoubleStream.generate(() -> -3.1).limit(20).toArray());
        scroll(strip, ScrollEvent.SCROLL, -300, false, true);
        drag(MouseButton.PRIMARY, fx(() -> strip.localToScreen(10, 10)));
        assertThat(text("#board-title")).isEqualTo("Turn 2");
    }

    @ParameterizedTest
    @CsvSource({"MAC, . .", "WINDOWS, miau+rock ."})
    void ctrlClickIsTheSecondaryButtonOnAMac(OperatingSystem host, String after) throws IOException {
        system = host;
        open("rock .");
        holding(() -> click(0, 0), KeyCode.CONTROL);
        assertBoard(after);
    }

    /** Only macOS says where a swipe begins and ends. */
    private void swipe(Node target, boolean zoomKey, double... steps) {
        if (system == OperatingSystem.MAC) {
            scroll(target, ScrollEvent.SCROLL_STARTED, 0, zoomKey, false);
        }
        DoubleStream.of(steps).forEach(step -> scroll(target, ScrollEvent.SCROLL, step, zoomKey, false));
        if (system == OperatingSystem.MAC) {
            scroll(target, ScrollEvent.SCROLL_FINISHED, 0, zoomKey, false);
        }
    }

    private void scroll(Node target, EventType<ScrollEvent> type, double points, boolean zoomKey, boolean inertia) {
        boolean mac = system == OperatingSystem.MAC;
        onFx(() -> target.fireEvent(new ScrollEvent(
                type,
                600,
                300,
                600,
                300,
                false,
                zoomKey && !mac,
                false,
                zoomKey && mac,
                false,
                inertia,
                0,
                points,
                0,
                0,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null)));
        settle();
    }

    private void pinch(Node target, boolean inertia) {
        onFx(() -> target.fireEvent(new ZoomEvent(
                ZoomEvent.ZOOM, 600, 300, 600, 300, false, false, false, false, false, inertia, 0.8, 0.8, null)));
        settle();
    }

    private double side() {
        return (double) Math.round(cell(1, 0).getX() - cell(0, 0).getX());
    }
}
