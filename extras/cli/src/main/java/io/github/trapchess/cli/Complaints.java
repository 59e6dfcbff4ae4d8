package io.github.trapchess.cli;

import io.github.trapchess.api.RulesException;
import io.github.trapchess.formats.PgnException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Tells a user in one line what went wrong, and picks the exit status. */
final class Complaints {
  private static final int MAX_LINE = 500;

  private Complaints() {}

  static int misused(ParameterException misuse, PrintWriter err) {
    CommandLine command = misuse.getCommandLine();
    err.println("error: " + printable(String.valueOf(misuse.getMessage())));
    if (command.getParent() == null) {
      command.usage(err);
    } else {
      err.println("See " + command.getCommandSpec().qualifiedName() + " --help");
    }
    return Main.COULD_NOT_RUN;
  }

  static int failed(Exception failure, PrintWriter err) {
    boolean badInput = failure instanceof PgnException || failure instanceof RulesException;
    if (badInput || failure instanceof IOException) {
      err.println("error: " + printable(words(failure)));
    } else {
      failure.printStackTrace(err);
    }
    return badInput ? Main.BAD_INPUT : Main.COULD_NOT_RUN;
  }

  /** Returns a failure's message. Some of the file system's have only the file's name. */
  static String words(Exception failure) {
    if (failure instanceof FileSystemException onFile && onFile.getReason() == null) {
      String cause =
          failure instanceof NoSuchFileException
              ? "no such file"
              : failure instanceof AccessDeniedException ? "permission denied" : "cannot be used";
      return onFile.getFile() + ": " + cause;
    }
    if (failure instanceof InvalidPathException name) {
      return name.getInput()
          + ": Java cannot open this name; try a UTF-8 locale, such as LC_ALL=C.UTF-8";
    }
    return String.valueOf(failure.getMessage());
  }

  /** Returns a text that keeps to one line or cell, and cannot steer a terminal. */
  static String printable(String text) {
    String line = text.length() > MAX_LINE ? text.substring(0, MAX_LINE) + "..." : text;
    return line.replaceAll("\\p{Cc}", "?");
  }
}
