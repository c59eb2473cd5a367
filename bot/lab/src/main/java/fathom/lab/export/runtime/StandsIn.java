package fathom.lab.export.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that replaces, or supplies, the method of the same name in another class. If its first parameter
 * is of that class, it stands in for an instance method.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface StandsIn {
    Class<?> value();
}
