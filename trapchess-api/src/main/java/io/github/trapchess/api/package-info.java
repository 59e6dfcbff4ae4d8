/**
 * What Trap chess and Trail Chess share. Each variant has three layers over one set of rules:
 *
 * <ul>
 *   <li>a {@link io.github.trapchess.api.State} is an immutable position;
 *   <li>a {@link io.github.trapchess.api.Game} is what a host holds, and gives each player a {@link
 *       io.github.trapchess.api.View};
 *   <li>a {@link io.github.trapchess.api.Searcher} is a fast, mutable position for a {@link
 *       io.github.trapchess.api.Bot}.
 * </ul>
 *
 * <p>Ids such as P7 and L15 name the rules in the project's two rules documents. Lists that the
 * library returns cannot be changed. A {@code null} argument that is not declared nullable throws
 * {@link java.lang.NullPointerException}.
 */
@NullMarked
package io.github.trapchess.api;

import org.jspecify.annotations.NullMarked;
