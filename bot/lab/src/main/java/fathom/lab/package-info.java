/**
 * Commands that work on a bot: each is a {@link fathom.engine.lab.LabCommand}, listed in {@code META-INF/services} and
 * named in the viewer's table of commands.
 */
package fathom.lab;
