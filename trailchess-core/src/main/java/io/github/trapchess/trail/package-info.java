/**
 * Trail Chess, invented by Boris Lykah: pieces leave trails, and are captured by cutting them. A
 * host starts with {@link io.github.trapchess.trail.TrailGame}, and a bot with {@link
 * io.github.trapchess.trail.TrailBot}. Nothing in this variant is secret.
 */
@NullMarked
package io.github.trapchess.trail;

import org.jspecify.annotations.NullMarked;
