package io.github.trapchess.conformance.power;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.trapchess.conformance.cases.CaseFiles;
import org.junit.jupiter.api.Test;

class OnStatesTest {
  @Test
  void statesOfTrapChessPassTheCasesWithoutAGame() {
    assertThat(CaseFiles.builtIn())
        .filteredOn(OnStates::applies)
        .isNotEmpty()
        .allSatisfy(OnStates::check);
  }
}
