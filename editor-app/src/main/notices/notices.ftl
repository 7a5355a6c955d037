<#-- The build fills this in from the jar's dependencies, and stops at one that has no entry here. -->
<#assign credits = {
  "org.openjfx": "Copyright (c) Oracle and/or its affiliates.
Licence: GPL 2 with the Classpath Exception. The source is at https://github.com/openjdk/jfx.
This software is based in part on the work of the Independent JPEG Group.
Its OpenGL pipeline uses headers of the Mesa 3-D Graphics Library:
Copyright (C) 1999-2007 Brian Paul, MIT licence.
Its Windows libraries come with Microsoft's C and C++ runtime:
Copyright (c) Microsoft Corporation.",
  "org.controlsfx": "Copyright (c) ControlsFX.
Licence: BSD 3-clause.
Some of its dialog icons are from the Oxygen set:
Creative Commons Attribution-ShareAlike 3.0.",
  "io.github.mkpaz": "Copyright (c) mkpaz.
Licence: MIT. Some files come from OpenJFX, and keep its licence.",
  "org.kordamp.ikonli": "Copyright 2015-2025 Andres Almiray.
Licence: Apache 2.0.
The Feather icons are Copyright (c) 2013-2017 Cole Bemis: MIT licence.",
  "com.fasterxml.jackson.core": "Copyright 2007-, Tatu Saloranta.
Licence: Apache 2.0. Its NOTICE, and the licences of the code that it bundles,
are in the jar under META-INF.",
  "com.formdev": "The Inter font, as packed by FormDev Software.
Licence: SIL Open Font License 1.1.",
  "info.picocli": "Copyright 2017 Remko Popma.
Licence: Apache 2.0.",
  "org.jspecify": "Copyright The JSpecify Authors.
Licence: Apache 2.0."
}>
<#list dependencyMap as entry>
<#if !credits[entry.key.groupId]??><#stop "Add a notice for ${entry.key.groupId} to notices.ftl"></#if>
</#list>
<#macro licence title file>


${title}
${""?right_pad(title?length, "=")}

<#include file parse=false encoding="UTF-8">
</#macro>
Third-party notices
===================

Miau Editor carries the software below.
An app image also carries a Java runtime, with notices in its folder "legal".
<#list credits as group, credit>

<#list dependencyMap?filter(entry -> entry.key.groupId == group) as entry>
${entry.key.name} (${group}:${entry.key.artifactId}:${entry.key.version})
</#list>
<#list credit?split("\n") as line>
    ${line}
</#list>
</#list>

TeaVM's class library, compiled into the script of the playtesters' page
    Copyright Alexey Andreev and others, with parts from Apache Harmony.
    Licence: Apache 2.0.
<@licence "MIT licence: AtlantaFX, the Feather icons and Mesa" "mit.txt"/>
<@licence "BSD 3-clause licence: ControlsFX" "bsd-controlsfx.txt"/>
<@licence "SIL Open Font License: Inter" "ofl-inter.txt"/>
<@licence "Apache License 2.0: Ikonli, Jackson, picocli, JSpecify and TeaVM" "apache-2.0.txt"/>
<@licence "GPL 2 with the Classpath Exception: OpenJFX" "gpl-2.0-classpath.txt"/>
