package org.ticscope.mind;

/** The monster that is thinking: a thing like any other, which can also sense, act and keep notes. */
public interface Self extends Thing, Senses, Orders, Terrain, Steering, Tactics, Squad, Notebook {}
