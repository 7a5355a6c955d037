package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.solve.Solver;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SolverWarmUpTest {
    /** A level that is settled at once would leave most of the search unseen. */
    @Test
    void eachLevelKeepsTheSolverBusy() throws UnreadableException {
        Solver solver = new Solver().withTimeout(Duration.ofDays(1)).withMaxStates(500);
        assertThat(SolverWarmUp.levels())
                .isNotEmpty()
                .allSatisfy(level -> assertThat(solver.solve(level).states()).isEqualTo(500));
    }
}
