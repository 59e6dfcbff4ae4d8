package io.github.trapchess.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.trapchess.api.Action;
import io.github.trapchess.api.Bot;
import io.github.trapchess.api.BotContext;
import io.github.trapchess.api.Reason;
import io.github.trapchess.api.View;
import io.github.trapchess.trail.TrailBot;
import io.github.trapchess.trail.TrailMove;
import io.github.trapchess.trail.TrailView;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotsTest {
  private static final String HERE = BotsTest.class.getName() + "$";

  private final ClassLoader original = Thread.currentThread().getContextClassLoader();

  /** A bot that fits either variant. */
  public static class Resigner<V extends View<M>, M> implements Bot<V, M> {
    @Override
    public Action<M> choose(V view, BotContext context) {
      return Action.resign();
    }
  }

  /** A bot to be found as a service. */
  public static class Quitter extends Resigner<TrailView, TrailMove> implements TrailBot {}

  static class PlainTrail implements Bot<TrailView, TrailMove> {
    @Override
    public Action<TrailMove> choose(TrailView view, BotContext context) {
      return Action.resign();
    }
  }

  static class Needy extends Quitter {
    Needy(int depth) {}
  }

  static class Unready extends Quitter {
    static final int DEPTH = Integer.parseInt("deep");
  }

  @AfterEach
  void restoreTheClassLoader() {
    Thread.currentThread().setContextClassLoader(original);
  }

  @Test
  void aClassIsFoundByItsFullName() throws InterruptedException {
    Score trail = Arena.trail(Bots.trail(HERE + "PlainTrail"), Bots.trail("random")).play(2);
    Score trap = Arena.trap(Bots.trap(HERE + "Resigner"), Bots.trap("random")).play(2);
    assertThat(trail.lossReasons()).isEqualTo(Map.of(Reason.RESIGNATION, 2));
    assertThat(trap).isEqualTo(trail);
  }

  @Test
  void aServiceIsFoundByItsSimpleNameBesideABrokenOne(@TempDir Path folder) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(TrailBot.class.getName()), "Gone\n" + HERE + "Quitter\n");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, original)) {
      Thread.currentThread().setContextClassLoader(loader);
      Supplier<TrailBot> factory = Bots.trail("Quitter");
      assertThat(factory.get()).isInstanceOf(Quitter.class).isNotSameAs(factory.get());
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Bots.trap("Quitter"))
          .withMessageContaining("plays Trail Chess");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Bots.trail("Gone"))
          .withMessageContainingAll("Quitter, greedy, random, search", "Gone not found");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "serch, 'give one of blind, greedy, random, search'",
    "java.lang.String, does not implement io.github.trapchess.trap.TrapBot",
    "io.github.trapchess.trap.TrapBot, is abstract",
    "io.github.trapchess.bots.BotsTest$Quitter, 'plays Trail Chess, not Trap chess'",
    "io.github.trapchess.bots.BotsTest$PlainTrail, 'plays Trail Chess, not Trap chess'"
  })
  void aNameThatIsNoBotForTrapChessIsRefused(String name, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bots.trap(name))
        .withMessageContainingAll(name, cause);
  }

  @Test
  void aClassNeedsAConstructorWithoutParameters() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bots.trail(HERE + "Needy"))
        .withMessageEndingWith("needs a constructor without parameters");
  }

  @Test
  void aClassThatFailsToInitialiseLosesItsGames() throws InterruptedException {
    Score score = Arena.trail(Bots.trail(HERE + "Unready"), Bots.trail("random")).play(3);
    assertThat(score.lossReasons()).isEqualTo(Map.of(new Reason("bot-error"), 3));
  }
}
