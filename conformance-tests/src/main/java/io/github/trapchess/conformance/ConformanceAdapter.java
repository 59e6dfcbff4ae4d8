package io.github.trapchess.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Turns a test class into one JUnit 5 test per conformance case. Implement {@link #answer}, which
 * speaks the line protocol of {@code protocol.md} without a process:
 *
 * <pre>{@code
 * class MyEngineTest implements ConformanceAdapter {
 *   public String answer(String request) {
 *     return MyEngine.handle(request);
 *   }
 * }
 * }</pre>
 */
@FunctionalInterface
public interface ConformanceAdapter {
  /**
   * Answers one request. The first is {@code hello}, whose answer decides which cases run. Calls
   * never overlap, and have no time limit.
   *
   * @param request a JSON object on one line, without the line's end
   * @return the answer, a JSON object that repeats the request's {@code id}
   * @throws Exception if the implementation fails, which fails that one case
   */
  String answer(String request) throws Exception;

  /** {@return the cases to run} Override it to run fewer, or others, than all the built-in ones. */
  default ConformanceSuite suite() {
    return ConformanceSuite.builtIn();
  }

  /** {@return a test for each case of the suite} JUnit finds and calls this method. */
  @TestFactory
  default Stream<DynamicTest> conformance() {
    return suite().tests(this);
  }
}
