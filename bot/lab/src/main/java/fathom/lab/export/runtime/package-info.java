/** The Java that becomes part of every exported bot. It is only ever translated, and never runs in a JVM. */
package fathom.lab.export.runtime;
