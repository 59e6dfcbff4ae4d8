package io.github.trapchess.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs each Java block of the README and of docs, on its own, in an empty folder.
 *
 * <p>A block is either a whole source file, whose main method is run if it has one, or statements.
 * Statements see our exported packages, java.util, java.io, java.nio.file, java.time and the
 * constants of Square. A text block that directly follows is the output to expect.
 */
class ManualTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("trapchess.checkout", "../.."));

  @TestFactory
  Stream<DynamicTest> everySnippetDoesWhatItsPageSays(@TempDir Path scratch) throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    for (Path page : pages()) {
      snippets.addAll(Snippet.allIn(CHECKOUT.relativize(page).toString(), Files.readString(page)));
    }
    CompiledSnippets compiled = new CompiledSnippets(snippets, scratch);
    return snippets.stream().map(each -> dynamicTest(each.place(1), () -> compiled.check(each)));
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> top = Files.list(CHECKOUT);
        Stream<Path> docs = Files.walk(CHECKOUT.resolve("docs"))) {
      List<Path> pages =
          Stream.concat(top, docs)
              .filter(file -> file.toString().endsWith(".md"))
              .sorted()
              .toList();
      assertThat(pages).isNotEmpty();
      return pages;
    }
  }
}
