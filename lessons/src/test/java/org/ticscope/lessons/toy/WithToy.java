package org.ticscope.lessons.toy;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Runs a test on a second copy of the product, with the toy's service file on its class path. Other tests never see the toy. */
final class WithToy implements InvocationInterceptor {
    private static final ClassLoader LOADER = loader();

    private static ClassLoader loader() {
        List<URL> path = new ArrayList<>();
        try {
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
                path.add(new File(entry).toURI().toURL());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        path.add(WithToy.class.getResource("jar/"));
        return new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        plain.skip();
        Class<?> twin = LOADER.loadClass(call.getTargetClass().getName());
        var constructor = twin.getDeclaredConstructor();
        Method test = twin.getDeclaredMethod(
                call.getExecutable().getName(), call.getExecutable().getParameterTypes());
        constructor.setAccessible(true);
        test.setAccessible(true);
        try {
            test.invoke(constructor.newInstance(), call.getArguments().toArray());
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }
}
