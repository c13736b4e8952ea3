<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="es" sourcelanguage="en_GB">
<context>
    <name>Stratarank</name>
    <message>
        <source>%1 (%2 only)</source>
        <translation>%1 (solo %2)</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (desactualizada)</translation>
    </message>
    <message>
        <source>%1 chains made %2 iterations each. The mean squared misfit is %3; about 1 is expected.</source>
        <translation>%1 cadenas hicieron %2 iteraciones cada una. El desajuste cuadrático medio es %3; se espera cerca de 1.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>%1 heads, from %2 to %3 m.</source>
        <translation>%1 niveles, de %2 a %3 m.</translation>
    </message>
    <message>
        <source>%1 of %2 images are here.</source>
        <translation>Hay %1 de %2 imágenes.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1 realisations from the images in “%2”.</source>
        <translation>%1 realizaciones a partir de las imágenes de «%2».</translation>
    </message>
    <message>
        <source>%1 realisations from the picture “%2”.</source>
        <translation>%1 realizaciones a partir de la imagen «%2».</translation>
    </message>
    <message>
        <source>%1 times the decades</source>
        <translation>%1 veces los órdenes de magnitud</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1% of the spread of heads</source>
        <translation>%1 % de la dispersión de los niveles</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, quedan %2</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: quedan %2</translation>
    </message>
    <message>
        <source>%1: the VAE learns the ensemble</source>
        <translation>%1: el VAE aprende el conjunto</translation>
    </message>
    <message>
        <source>%1: the inverse network learns to read heads</source>
        <translation>%1: la red inversa aprende a leer los niveles</translation>
    </message>
    <message>
        <source>&amp;Close study</source>
        <translation>&amp;Cerrar el estudio</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Interpretations</source>
        <translation>&amp;Interpretaciones</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Nuevo estudio</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste wells</source>
        <translation>&amp;Pegar pozos</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Run or resume</source>
        <translation>&amp;Ejecutar o reanudar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Sitio</translation>
    </message>
    <message>
        <source>&amp;Stop and keep</source>
        <translation>&amp;Detener y conservar</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>&amp;Entrenamiento</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&apos;cells&apos; must exceed &apos;target_cells&apos; by at least 2 each way.</source>
        <translation>&apos;cells&apos; debe superar a &apos;target_cells&apos; al menos en 2 en cada dirección.</translation>
    </message>
    <message>
        <source>&apos;grid&apos; is [columns, rows], in whole numbers.</source>
        <translation>&apos;grid&apos; es [columnas, filas], en números enteros.</translation>
    </message>
    <message>
        <source>&apos;irreducible_brine&apos; and &apos;residual_co2&apos; must not add up to more than 0.95.</source>
        <translation>&apos;irreducible_brine&apos; y &apos;residual_co2&apos; no deben sumar más de 0.95.</translation>
    </message>
    <message>
        <source>&apos;log10_k&apos; is the logarithm of a conductivity in m/s, as in [-5, -3].</source>
        <translation>&apos;log10_k&apos; es el logaritmo de una conductividad en m/s, como en [-5, -3].</translation>
    </message>
    <message>
        <source>&apos;log10_range&apos; is two different logarithms, as in [-8, -3].</source>
        <translation>&apos;log10_range&apos; son dos logaritmos distintos, como en [-8, -3].</translation>
    </message>
    <message>
        <source>&apos;period&apos; is a first and a last day: [2006-10-01, 2006-10-31].</source>
        <translation>&apos;period&apos; son un primer y un último día: [2006-10-01, 2006-10-31].</translation>
    </message>
    <message>
        <source>&apos;target_cells&apos; must leave at least 3 columns beside those of the faults.</source>
        <translation>&apos;target_cells&apos; debe dejar al menos 3 columnas además de las de las fallas.</translation>
    </message>
    <message>
        <source>&apos;training_image_size&apos; is a width and a height above zero.</source>
        <translation>&apos;training_image_size&apos; son un ancho y un alto mayores que cero.</translation>
    </message>
    <message>
        <source>&apos;words&apos; must be a piece of the text.</source>
        <translation>&apos;words&apos; debe ser un fragmento del texto.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be a list of tables, as in [[{0}]].</source>
        <translation>&apos;{0}&apos; debe ser una lista de tablas, como en [[{0}]].</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be a table, as in [{0}].</source>
        <translation>&apos;{0}&apos; debe ser una tabla, como en [{0}].</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; yield the same scene, and differ only in their flow models.</source>
        <translation>&apos;{}&apos; y &apos;{}&apos; dan la misma escena y solo difieren en sus modelos de flujo.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; yield the same scene, so no observation can tell them apart.</source>
        <translation>&apos;{}&apos; y &apos;{}&apos; dan la misma escena, así que ninguna observación puede distinguirlas.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has a weight above {}, even less twice its sampling error.</source>
        <translation>&apos;{}&apos; tiene un peso mayor que {}, aun restándole el doble de su error muestral.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has more than {} words.</source>
        <translation>&apos;{}&apos; tiene más de {} palabras.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no text to draw.</source>
        <translation>&apos;{}&apos; no tiene texto que dibujar.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has only {} realisations, and so small an ensemble tends to lose to a large one.</source>
        <translation>&apos;{}&apos; solo tiene {} realizaciones, y un conjunto tan pequeño suele perder ante uno grande.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in column &apos;{}&apos; is not a number.</source>
        <translation>&apos;{}&apos; en la columna &apos;{}&apos; no es un número.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in column &apos;{}&apos; may have a decimal comma or a thousands separator. Set decimal to &quot;comma&quot; or &quot;point&quot;.</source>
        <translation>&apos;{}&apos; en la columna &apos;{}&apos; puede tener coma decimal o separador de miles. Ponga decimal en &quot;comma&quot; o &quot;point&quot;.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is [xmin, ymin, xmax, ymax], each min below its max.</source>
        <translation>&apos;{}&apos; es [xmin, ymin, xmax, ymax], con cada mínimo menor que su máximo.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a summary and not a well, and is left out.</source>
        <translation>&apos;{}&apos; es un resumen y no un pozo, y se omite.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is far below &apos;{}&apos;, and may be an elevation or a depth. Head it &apos;head&apos; or &apos;depth to water&apos;, or name it with columns.</source>
        <translation>&apos;{}&apos; queda muy por debajo de &apos;{}&apos; y puede ser una cota o una profundidad. Titúlela &apos;head&apos; o &apos;depth to water&apos;, o indíquela con columns.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing.</source>
        <translation>Falta &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a date with a year of four digits, such as 2006-10-26.</source>
        <translation>&apos;{}&apos; no es una fecha con año de cuatro cifras, como 2006-10-26.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a known coordinate system. Give a code such as EPSG:26913.</source>
        <translation>&apos;{}&apos; no es un sistema de coordenadas conocido. Indique un código como EPSG:26913.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a known unit like {}.</source>
        <translation>&apos;{0}&apos; no es una unidad conocida del tipo {1:term}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not monitoring well 1 or 2.</source>
        <translation>&apos;{}&apos; no es el pozo de monitoreo 1 ni el 2.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is per metre of a line, per point, or per square metre of a zone. Here it is a number in {}, one with a unit like that, or a range [low, high].</source>
        <translation>&apos;{}&apos; se da por metro de línea, por punto o por metro cuadrado de zona. Aquí es un número en {}, uno con una unidad de ese tipo o un intervalo [mínimo, máximo].</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is too large to be in metres and seconds. Set unit.</source>
        <translation>&apos;{}&apos; es demasiado grande para estar en metros y segundos. Indique unit.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; keeps {} of its drawn images, and needs at least {}.</source>
        <translation>&apos;{}&apos; conserva {} de sus imágenes dibujadas y necesita al menos {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; leads, but its weight is not surely above {}.</source>
        <translation>&apos;{}&apos; va delante, pero no es seguro que su peso supere {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lies outside the target.</source>
        <translation>&apos;{}&apos; queda fuera del objetivo.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a box or the name of a feature.</source>
        <translation>&apos;{}&apos; debe ser un rectángulo o el nombre de una entidad.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a box within the extent.</source>
        <translation>&apos;{}&apos; debe ser un rectángulo dentro de la extensión.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list of {} numbers.</source>
        <translation>&apos;{}&apos; debe ser una lista de {} números.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number and a unit, as in &apos;0.9144 m&apos;.</source>
        <translation>&apos;{}&apos; debe ser un número y una unidad, como en &apos;0.9144 m&apos;.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, a number with a unit like {}, a range [low, high] of either, or &quot;fitted&quot;.</source>
        <translation>&apos;{0}&apos; debe ser un número, un número con una unidad del tipo {1:term}, un intervalo [mínimo, máximo] de ellos, o &quot;fitted&quot; (ajustado).</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, a number with a unit like {}, or a range [low, high] of either.</source>
        <translation>&apos;{0}&apos; debe ser un número, un número con una unidad del tipo {1:term} o un intervalo [mínimo, máximo] de ellos.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, or two.</source>
        <translation>&apos;{}&apos; debe ser un número, o dos.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number.</source>
        <translation>&apos;{}&apos; debe ser un número.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a point [x, y], or a list of points.</source>
        <translation>&apos;{}&apos; debe ser un punto [x, y] o una lista de puntos.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a whole number.</source>
        <translation>&apos;{}&apos; debe ser un número entero.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be above zero in every cell.</source>
        <translation>&apos;{}&apos; debe ser mayor que cero en todas las celdas.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be above zero.</source>
        <translation>&apos;{}&apos; debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be between {} and {}.</source>
        <translation>&apos;{}&apos; debe estar entre {} y {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be one number.</source>
        <translation>&apos;{}&apos; debe ser un solo número.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be one of: {}.</source>
        <translation>&apos;{}&apos; debe ser uno de estos: {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be text, in quotation marks.</source>
        <translation>&apos;{}&apos; debe ser un texto, entre comillas.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be text, or a list of texts.</source>
        <translation>&apos;{}&apos; debe ser un texto o una lista de textos.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be true or false.</source>
        <translation>&apos;{}&apos; debe ser true o false.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must give the lower value first.</source>
        <translation>&apos;{}&apos; debe dar primero el valor menor.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must lie between {} and {}.</source>
        <translation>&apos;{}&apos; debe estar entre {} y {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must lie within the study&apos;s prior, from {} to {}.</source>
        <translation>&apos;{}&apos; debe estar dentro del rango a priori del estudio, de {} a {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must name a feature or an earlier element: {}.</source>
        <translation>&apos;{}&apos; debe nombrar una entidad o un elemento anterior: {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs a unit, and nothing else: {}.</source>
        <translation>&apos;{}&apos; necesita una unidad, y nada más: {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; states no unit, and others are not in metres. Set unit.</source>
        <translation>&apos;{}&apos; no indica unidad, y otras no están en metros. Indique unit.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; uses {} of the {} images drawn by {}, in {} crops each.</source>
        <translation>&apos;{}&apos; usa {} de las {} imágenes dibujadas por {}, con {} recortes de cada una.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; was read by a language model ({}). Check its scene.</source>
        <translation>&apos;{}&apos; fue leída por un modelo de lenguaje ({}). Revise su escena.</translation>
    </message>
    <message>
        <source>, height × %1</source>
        <translation>, altura × %1</translation>
    </message>
    <message>
        <source>-11 to -2: typical values</source>
        <translation>-11 a -2: valores típicos</translation>
    </message>
    <message>
        <source>-999, -9999</source>
        <translation>-999, -9999</translation>
    </message>
    <message>
        <source>0.5, in log₁₀</source>
        <translation>0.5, en log₁₀</translation>
    </message>
    <message>
        <source>100 mm/yr is 3.2e-9; a loss is negative</source>
        <translation>100 mm/yr son 3.2e-9; una pérdida es negativa</translation>
    </message>
    <message>
        <source>2006-10-01 to 2006-10-31</source>
        <translation>2006-10-01 a 2006-10-31</translation>
    </message>
    <message>
        <source>; place (%1)</source>
        <translation>; lugar (%1)</translation>
    </message>
    <message>
        <source>A Gemini model&apos;s name has only letters, digits, &apos;-&apos;, &apos;.&apos; and &apos;_&apos;.</source>
        <translation>El nombre de un modelo Gemini solo lleva letras, cifras, &apos;-&apos;, &apos;.&apos; y &apos;_&apos;.</translation>
    </message>
    <message>
        <source>A bare number is in m/s. Give the unit, as in &quot;25 mm/yr&quot;.</source>
        <translation>Un número sin unidad está en m/s. Indique la unidad, como en &quot;25 mm/yr&quot;.</translation>
    </message>
    <message>
        <source>A block held out</source>
        <translation>Sin un bloque</translation>
    </message>
    <message>
        <source>A boundary needs a head or a flux.</source>
        <translation>Un borde necesita un nivel o un caudal.</translation>
    </message>
    <message>
        <source>A cell must be at least ten times as long as the wells&apos; radius.</source>
        <translation>Una celda debe medir al menos diez veces el radio de los pozos.</translation>
    </message>
    <message>
        <source>A claim is supported or contradicted if it changes the odds on its interpretation threefold, and the same way in every resampling.</source>
        <translation>Una afirmación queda respaldada o contradicha si multiplica o divide por tres la razón de probabilidades de su interpretación, y en el mismo sentido en cada remuestreo.</translation>
    </message>
    <message>
        <source>A count of points should stand here.</source>
        <translation>Aquí debería figurar el número de puntos.</translation>
    </message>
    <message>
        <source>A covariance is not positive definite.</source>
        <translation>Una covarianza no es definida positiva.</translation>
    </message>
    <message>
        <source>A deck&apos;s wells must lie below its top layer.</source>
        <translation>Los pozos de un archivo de entrada deben quedar bajo su capa superior.</translation>
    </message>
    <message>
        <source>A feature needs one of: file, polygon, line, points, region.</source>
        <translation>Una entidad necesita uno de estos: file, polygon, line, points, region.</translation>
    </message>
    <message>
        <source>A flux takes no conductance.</source>
        <translation>Un caudal no lleva conductancia.</translation>
    </message>
    <message>
        <source>A grid of {} x {} is past the limit of {} cells, or of {} active ones.</source>
        <translation>Una malla de {} x {} supera el límite de {} celdas, o de {} activas.</translation>
    </message>
    <message>
        <source>A key is not sent unencrypted to {}. Use https, or no key.</source>
        <translation>No se envía una clave sin cifrar a {}. Use https, o no use clave.</translation>
    </message>
    <message>
        <source>A line needs two points.</source>
        <translation>Una línea necesita dos puntos.</translation>
    </message>
    <message>
        <source>A monitoring table needs the columns well, year and depth, and saturation or pressure with its unit, such as &apos;pressure (MPa)&apos;.</source>
        <translation>Una tabla de monitoreo necesita las columnas well, year y depth, y saturation o pressure con su unidad, como &apos;pressure (MPa)&apos;.</translation>
    </message>
    <message>
        <source>A picture can be the outline, but not a feature.</source>
        <translation>Una imagen puede ser el contorno, pero no una entidad.</translation>
    </message>
    <message>
        <source>A polygon needs three points.</source>
        <translation>Un polígono necesita tres puntos.</translation>
    </message>
    <message>
        <source>A ranking needs at least two [[interpretation]] tables.</source>
        <translation>Una clasificación necesita al menos dos tablas [[interpretation]].</translation>
    </message>
    <message>
        <source>A ranking needs at least {} wells with a head.</source>
        <translation>Una clasificación necesita al menos {} pozos con nivel.</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .pdf or .html.</source>
        <translation>El nombre de un informe termina en .pdf o .html.</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .pdf, .html or .csv.</source>
        <translation>El nombre de un informe termina en .pdf, .html o .csv.</translation>
    </message>
    <message>
        <source>A saturation of {} is not a fraction. Is its heading missing a &apos;%&apos;?</source>
        <translation>Una saturación de {} no es una fracción. ¿Falta un &apos;%&apos; en su encabezado?</translation>
    </message>
    <message>
        <source>A step is up or down.</source>
        <translation>Un escalón es up o down.</translation>
    </message>
    <message>
        <source>A stored result lacks &apos;{}&apos;, or has it in another shape. Delete the study&apos;s folder of results, and run it again.</source>
        <translation>A un resultado guardado le falta &apos;{}&apos;, o lo tiene con otras dimensiones. Borre la carpeta de resultados del estudio y ejecútelo de nuevo.</translation>
    </message>
    <message>
        <source>A training image must have no transparent parts.</source>
        <translation>Una imagen de entrenamiento no debe tener partes transparentes.</translation>
    </message>
    <message>
        <source>A transformer with %1 weights has learnt from %2 runs on %3 cells.</source>
        <translation>Un transformer de %1 pesos ha aprendido de %2 simulaciones en %3 celdas.</translation>
    </message>
    <message>
        <source>A wording is longer than the limit of {} characters.</source>
        <translation>Una redacción supera el límite de {} caracteres.</translation>
    </message>
    <message>
        <source>A zone must be a feature of polygons.</source>
        <translation>Una zona debe ser una entidad de polígonos.</translation>
    </message>
    <message>
        <source>AUTOMATIC1111-style</source>
        <translation>De tipo AUTOMATIC1111</translation>
    </message>
    <message>
        <source>AVX2 and FMA</source>
        <translation>AVX2 y FMA</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Añadir un archivo</translation>
    </message>
    <message>
        <source>Add an interpretation</source>
        <translation>Añadir una interpretación</translation>
    </message>
    <message>
        <source>Add control point</source>
        <translation>Añadir un punto de control</translation>
    </message>
    <message>
        <source>Add to the site</source>
        <translation>Añadir al sitio</translation>
    </message>
    <message>
        <source>Added to the rest</source>
        <translation>Se suma al resto</translation>
    </message>
    <message>
        <source>Added under “Other wordings”: %1. Check that each means the same as the text.</source>
        <translation>Añadidas en «Otras redacciones»: %1. Compruebe que cada una dice lo mismo que el texto.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>All %1 cases (maps of the first)</source>
        <translation>Los %1 casos (mapas del primero)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>All open</source>
        <translation>Todo abierto</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>A lo largo de</translation>
    </message>
    <message>
        <source>An earlier row has this well, depth and year.</source>
        <translation>Una fila anterior tiene este pozo, profundidad y año.</translation>
    </message>
    <message>
        <source>An extraction is positive. Use injection for signed rates.</source>
        <translation>Una extracción es positiva. Use injection para caudales con signo.</translation>
    </message>
    <message>
        <source>An interpretation needs a text or a folder of images, or else a training image or a sketch: one of the four.</source>
        <translation>Una interpretación necesita un texto, una carpeta de imágenes, una imagen de entrenamiento o un croquis: uno de los cuatro.</translation>
    </message>
    <message>
        <source>An original beside its reconstruction</source>
        <translation>Un original junto a su reconstrucción</translation>
    </message>
    <message>
        <source>An outline needs a polygon or a closed line.</source>
        <translation>Un contorno necesita un polígono o una línea cerrada.</translation>
    </message>
    <message>
        <source>An x and a y, with decimal points, should stand here.</source>
        <translation>Aquí deberían figurar una x y una y, con punto decimal.</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Anisotropy</source>
        <translation>Anisotropía</translation>
    </message>
    <message>
        <source>Appendix: the paper&apos;s score</source>
        <translation>Apéndice: la puntuación del artículo</translation>
    </message>
    <message>
        <source>Arrows move the map, finely with Shift; + and − zoom; Page Up and Page Down pick wells.</source>
        <translation>Las flechas mueven el mapa, poco a poco con Mayús; + y − hacen zoom; Re Pág y Av Pág eligen pozos.</translation>
    </message>
    <message>
        <source>Assimilate the measurements</source>
        <translation>Asimilar las mediciones</translation>
    </message>
    <message>
        <source>Assimilating synthetic truths</source>
        <translation>Asimilando casos sintéticos de referencia</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Autosave failed: {}</source>
        <translation>Falló el guardado automático: {}</translation>
    </message>
    <message>
        <source>Azimuth (°)</source>
        <translation>Azimut (°)</translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation>Volver al texto</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Caso base</translation>
    </message>
    <message>
        <source>Bed depth</source>
        <translation>Profundidad del lecho</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Begin with Import wells, or drop a well table or a map here.</source>
        <translation>Empiece por Importar pozos, o suelte aquí una tabla de pozos o un mapa.</translation>
    </message>
    <message>
        <source>Best schedule</source>
        <translation>Mejor calendario</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>Ramificado</translation>
    </message>
    <message>
        <source>By these wells</source>
        <translation>Según estos pozos</translation>
    </message>
    <message>
        <source>CO₂ saturation</source>
        <translation>Saturación de CO₂</translation>
    </message>
    <message>
        <source>CO₂ storage</source>
        <translation>Almacenamiento de CO₂</translation>
    </message>
    <message>
        <source>Cannot start {}: {}</source>
        <translation>No se puede iniciar {}: {}</translation>
    </message>
    <message>
        <source>Cannot write {}: {}</source>
        <translation>No se puede escribir {}: {}</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>Case &apos;{}&apos; has fewer than {} wells with a head.</source>
        <translation>El caso &apos;{}&apos; tiene menos de {} pozos con nivel.</translation>
    </message>
    <message>
        <source>Case {}: {}</source>
        <translation>Caso {}: {}</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>Change whose it is</source>
        <translation>Cambiar a quién pertenece</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>Changing along the line</source>
        <translation>Variable a lo largo de la línea</translation>
    </message>
    <message>
        <source>Check what each column holds.</source>
        <translation>Compruebe qué contiene cada columna.</translation>
    </message>
    <message>
        <source>Checking the best schedule</source>
        <translation>Comprobando el mejor calendario</translation>
    </message>
    <message>
        <source>Checking the present schedule</source>
        <translation>Comprobando el calendario actual</translation>
    </message>
    <message>
        <source>Checking the surrogate near the posterior</source>
        <translation>Comprobando el modelo sustituto cerca de la distribución a posteriori</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Afirmación</translation>
    </message>
    <message>
        <source>Clear the box of any with lettering, a legend or the wrong geology.</source>
        <translation>Desmarque las que tengan rótulos, leyenda o una geología equivocada.</translation>
    </message>
    <message>
        <source>Click a point of the picture whose coordinates you know. Two place the picture; three also correct its skew.</source>
        <translation>Haga clic en un punto de la imagen cuyas coordenadas conozca. Dos sitúan la imagen; tres corrigen además su sesgo.</translation>
    </message>
    <message>
        <source>Click each corner. Double-click or press Enter to finish, Backspace to take one back, Esc to cancel.</source>
        <translation>Haga clic en cada vértice. Doble clic o Intro para terminar, Retroceso para quitar uno, Esc para cancelar.</translation>
    </message>
    <message>
        <source>Click the two ends of a stretch of the edge where water enters or leaves.</source>
        <translation>Haga clic en los dos extremos de un tramo del límite por donde entra o sale agua.</translation>
    </message>
    <message>
        <source>Click to select, drag to pan, scroll to zoom. Drag a corner to move it, double-click an edge to add one, right-click to remove one.</source>
        <translation>Clic para seleccionar, arrastre para desplazar, rueda para el zoom. Arrastre un vértice para moverlo, doble clic en un lado para añadir uno, clic derecho para quitarlo.</translation>
    </message>
    <message>
        <source>Click where the well is.</source>
        <translation>Haga clic donde está el pozo.</translation>
    </message>
    <message>
        <source>Close gaps up to</source>
        <translation>Cerrar huecos de hasta</translation>
    </message>
    <message>
        <source>Closed region at</source>
        <translation>Región cerrada en</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Comparing with OPM Flow on {} cells</source>
        <translation>Comparando con OPM Flow en {} celdas</translation>
    </message>
    <message>
        <source>Conductance</source>
        <translation>Conductancia</translation>
    </message>
    <message>
        <source>Contours: %1 %2</source>
        <translation>Isolíneas: %1 %2</translation>
    </message>
    <message>
        <source>Control point</source>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>Sist. de coordenadas</translation>
    </message>
    <message>
        <source>Coordinates from</source>
        <translation>Coordenadas de</translation>
    </message>
    <message>
        <source>Coordinates from a second table…</source>
        <translation>Coordenadas de una segunda tabla…</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Cross-plots</source>
        <translation>Diagramas de dispersión</translation>
    </message>
    <message>
        <source>Culebra Dolomite</source>
        <translation>Dolomía Culebra</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Orden de la fecha</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>Default: grid = [{}, {}], with {} active cells.</source>
        <translation>Por defecto: grid = [{}, {}], con {} celdas activas.</translation>
    </message>
    <message>
        <source>Default: heads are fitted all round the edge.</source>
        <translation>Por defecto: los niveles se ajustan en todo el límite.</translation>
    </message>
    <message>
        <source>Default: heads are fitted at the two ends of the section.</source>
        <translation>Por defecto: los niveles se ajustan en los dos extremos del corte.</translation>
    </message>
    <message>
        <source>Default: heads are measured to {} m. The model&apos;s own error is estimated.</source>
        <translation>Por defecto: los niveles se miden con un error de {} m. El error propio del modelo se estima.</translation>
    </message>
    <message>
        <source>Default: lengths are in metres.</source>
        <translation>Por defecto: las longitudes están en metros.</translation>
    </message>
    <message>
        <source>Default: log10_range = [{}, {}], so rocks have their typical values.</source>
        <translation>Por defecto: log10_range = [{}, {}], de modo que las rocas tienen sus valores típicos.</translation>
    </message>
    <message>
        <source>Describe the ground in English, as you would in a report. For example: Gravel channels run north-south through silt. A sealing fault crosses the east of the site.</source>
        <translation>Describa el terreno en inglés, como lo haría en un informe. Por ejemplo: Gravel channels run north-south through silt. A sealing fault crosses the east of the site.</translation>
    </message>
    <message>
        <source>Deviation of ln k</source>
        <translation>Desviación de ln k</translation>
    </message>
    <message>
        <source>Dip to the east (°)</source>
        <translation>Buzamiento al este (°)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>Distancia (m)</translation>
    </message>
    <message>
        <source>Distributions over the cases</source>
        <translation>Distribuciones en los casos</translation>
    </message>
    <message>
        <source>Doubt removed (%)</source>
        <translation>Duda eliminada (%)</translation>
    </message>
    <message>
        <source>Downthrown side (°)</source>
        <translation>Lado hundido (°)</translation>
    </message>
    <message>
        <source>Drag the lines. The curves are P10, P50 and P90 of the posterior, with the surrogate&apos;s error.</source>
        <translation>Arrastre las líneas. Las curvas son P10, P50 y P90 a posteriori, con el error del modelo sustituto.</translation>
    </message>
    <message>
        <source>Drag the lines. The curves are P10, P50 and P90 of the prior, with the surrogate&apos;s error.</source>
        <translation>Arrastre las líneas. Las curvas son P10, P50 y P90 a priori, con el error del modelo sustituto.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Dren</translation>
    </message>
    <message>
        <source>Draw images</source>
        <translation>Dibujar imágenes</translation>
    </message>
    <message>
        <source>Draw images…</source>
        <translation>Dibujar imágenes…</translation>
    </message>
    <message>
        <source>Drawing images</source>
        <translation>Dibujando imágenes</translation>
    </message>
    <message>
        <source>Drawn images</source>
        <translation>Imágenes dibujadas</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Each claim, dropped in turn</source>
        <translation>Cada afirmación, retirada por turno</translation>
    </message>
    <message>
        <source>Each control point is [column, row, x, y].</source>
        <translation>Cada punto de control es [columna, fila, x, y].</translation>
    </message>
    <message>
        <source>Each element&apos;s &apos;words&apos; must be copied from the text, in its own language.</source>
        <translation>Las &apos;words&apos; de cada elemento deben copiarse del texto, en su propio idioma.</translation>
    </message>
    <message>
        <source>Each is judged alone, and differences of a few points are within the sampling error.</source>
        <translation>Cada lugar se evalúa por separado, y las diferencias de pocos puntos están dentro del error muestral.</translation>
    </message>
    <message>
        <source>Each side of the site must be between 1 mm and 100,000 km long.</source>
        <translation>Cada lado del sitio debe medir entre 1 mm y 100 000 km.</translation>
    </message>
    <message>
        <source>East (km)</source>
        <translation>Este (km)</translation>
    </message>
    <message>
        <source>East (m)</source>
        <translation>Este (m)</translation>
    </message>
    <message>
        <source>Edge from</source>
        <translation>Límite desde</translation>
    </message>
    <message>
        <source>Edge to</source>
        <translation>Límite hasta</translation>
    </message>
    <message>
        <source>Edge within</source>
        <translation>Límite dentro de</translation>
    </message>
    <message>
        <source>Edit the study</source>
        <translation>Editar el estudio</translation>
    </message>
    <message>
        <source>Edit the study…</source>
        <translation>Editar el estudio…</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Elevations are above different datums ({}), and were not converted.</source>
        <translation>Las cotas se refieren a datums distintos ({}) y no se han convertido.</translation>
    </message>
    <message>
        <source>Elongation</source>
        <translation>Alargamiento</translation>
    </message>
    <message>
        <source>End of stage %1 (year)</source>
        <translation>Fin de la etapa %1 (año)</translation>
    </message>
    <message>
        <source>End point of CO₂ curve</source>
        <translation>Punto final de kr del CO₂</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Error at held-out wells</source>
        <translation>Error en pozos excluidos</translation>
    </message>
    <message>
        <source>Error at held-out wells (%1)</source>
        <translation>Error en pozos excluidos (%1)</translation>
    </message>
    <message>
        <source>Errors in head (%1)</source>
        <translation>Errores de nivel (%1)</translation>
    </message>
    <message>
        <source>Even &apos;{}&apos; has a mean squared misfit of {}, which should be near 1.</source>
        <translation>Incluso &apos;{}&apos; tiene un desajuste cuadrático medio de {}, que debería estar cerca de 1.</translation>
    </message>
    <message>
        <source>Everywhere else</source>
        <translation>En todo lo demás</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Export &amp;MODFLOW 6 models…</source>
        <translation>Exportar modelos de &amp;MODFLOW 6…</translation>
    </message>
    <message>
        <source>Export &amp;figures (PNG, SVG)…</source>
        <translation>Exportar &amp;figuras (PNG, SVG)…</translation>
    </message>
    <message>
        <source>Export &amp;report…</source>
        <translation>Exportar el &amp;informe…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Exportar un informe</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Exportar un informe…</translation>
    </message>
    <message>
        <source>Export f&amp;ields (GeoTIFF, VTK)…</source>
        <translation>Exportar cam&amp;pos (GeoTIFF, VTK)…</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>Exportar a una carpeta</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Extensión</translation>
    </message>
    <message>
        <source>Extraction</source>
        <translation>Extracción</translation>
    </message>
    <message>
        <source>Fault %1: log₁₀ k (md)</source>
        <translation>Falla %1: log₁₀ k (md)</translation>
    </message>
    <message>
        <source>Fault or contact</source>
        <translation>Falla o contacto</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Entidad</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Find where to monitor</source>
        <translation>Buscar dónde monitorear</translation>
    </message>
    <message>
        <source>Finding rocks that fit the measurements</source>
        <translation>Buscando rocas que se ajusten a las mediciones</translation>
    </message>
    <message>
        <source>Finds the rocks that agree with the study&apos;s monitoring table, and what they predict.</source>
        <translation>Busca las rocas que concuerdan con la tabla de monitoreo del estudio, y lo que predicen.</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Terminado.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Ajustado</translation>
    </message>
    <message>
        <source>Flat-lying</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Flow (%1 only)</source>
        <translation>Flujo (solo %1)</translation>
    </message>
    <message>
        <source>Flow settings of one interpretation</source>
        <translation>Ajustes de flujo de una interpretación</translation>
    </message>
    <message>
        <source>Fold height (m)</source>
        <translation>Altura del pliegue (m)</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>Carpeta de imágenes</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Sigue a</translation>
    </message>
    <message>
        <source>Footprint 1, %</source>
        <translation>Huella 1, %</translation>
    </message>
    <message>
        <source>Footprint 2, %</source>
        <translation>Huella 2, %</translation>
    </message>
    <message>
        <source>Footprint of I%1 (km³)</source>
        <translation>Huella de I%1 (km³)</translation>
    </message>
    <message>
        <source>For every interpretation</source>
        <translation>Para todas las interpretaciones</translation>
    </message>
    <message>
        <source>Forecast for the schedule</source>
        <translation>Pronóstico para el calendario</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>From a raster…</source>
        <translation>De un ráster…</translation>
    </message>
    <message>
        <source>From a well table and two paragraphs.</source>
        <translation>A partir de una tabla de pozos y dos párrafos.</translation>
    </message>
    <message>
        <source>From an attribute of the feature</source>
        <translation>De un atributo de la entidad</translation>
    </message>
    <message>
        <source>From the words</source>
        <translation>De las palabras</translation>
    </message>
    <message>
        <source>From: “%1”</source>
        <translation>De: «%1»</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Give &apos;{}&apos; or &apos;{}&apos;, not both.</source>
        <translation>Indique &apos;{}&apos; o &apos;{}&apos;, no ambos.</translation>
    </message>
    <message>
        <source>Give bottom or bed_depth, not both.</source>
        <translation>Indique bottom o bed_depth, no ambos.</translation>
    </message>
    <message>
        <source>Give grid or cell_size, not both.</source>
        <translation>Indique grid o cell_size, no ambos.</translation>
    </message>
    <message>
        <source>Give one of: raster; attribute; start and end.</source>
        <translation>Indique uno de estos: raster; attribute; start y end.</translation>
    </message>
    <message>
        <source>Give the reason for excluding {}.</source>
        <translation>Indique el motivo para excluir {}.</translation>
    </message>
    <message>
        <source>Given flow</source>
        <translation>Caudal impuesto</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Head beyond</source>
        <translation>Nivel exterior</translation>
    </message>
    <message>
        <source>Head boundary</source>
        <translation>Borde de nivel</translation>
    </message>
    <message>
        <source>Head unit</source>
        <translation>Unidad de nivel</translation>
    </message>
    <message>
        <source>Heads in %1. Under each interpretation: the observed head less its prediction from all the other wells.</source>
        <translation>Niveles en %1. Bajo cada interpretación: el nivel observado menos su predicción a partir de los demás pozos.</translation>
    </message>
    <message>
        <source>Held out: RMSE %1 %2</source>
        <translation>Excluido: RMSE %1 %2</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>How far the fields that honour the heads stray from the likeliest.</source>
        <translation>Cuánto se apartan del más probable los campos que respetan los niveles.</translation>
    </message>
    <message>
        <source>How firm the ranking is</source>
        <translation>Solidez de la clasificación</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Cómo se leyó</translation>
    </message>
    <message>
        <source>How much of the variance of the final mobile mass, leaked mass and footprints a new well would remove, if it were read from year %1 to %2. Dashes are faults.</source>
        <translation>Cuánta varianza de la masa móvil, la masa fugada y las huellas finales eliminaría un pozo nuevo, si se midiera del año %1 al %2. Los trazos discontinuos son fallas.</translation>
    </message>
    <message>
        <source>How much work to do</source>
        <translation>Cuánto trabajo hacer</translation>
    </message>
    <message>
        <source>How the wells share the total rate in each stage.</source>
        <translation>Cómo se reparten los pozos el caudal total en cada etapa.</translation>
    </message>
    <message>
        <source>I1 in stage %1 (Mt a year)</source>
        <translation>I1 en la etapa %1 (Mt/año)</translation>
    </message>
    <message>
        <source>Images are not written through a link, which could lead out of the study&apos;s folder.</source>
        <translation>Las imágenes no se escriben a través de un enlace, que podría salir de la carpeta del estudio.</translation>
    </message>
    <message>
        <source>Images in all</source>
        <translation>Imágenes en total</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import wells</source>
        <translation>Importar pozos</translation>
    </message>
    <message>
        <source>Import wells from %1</source>
        <translation>Importar pozos de %1</translation>
    </message>
    <message>
        <source>Import wells…</source>
        <translation>Importar pozos…</translation>
    </message>
    <message>
        <source>In %1 simulated trials, these wells put the true interpretation first %2 of the time, and give it a weight of at least %3 in %4. Half of the trials have heterogeneity that no text mentions.</source>
        <translation>En %1 ensayos simulados, estos pozos ponen primera a la interpretación verdadera el %2 de las veces, y le dan un peso de al menos %3 en el %4. La mitad de los ensayos tiene heterogeneidad que ningún texto menciona.</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, the model invented these, and they are left out: &quot;{}&quot;.</source>
        <translation>En &apos;{}&apos;, el modelo inventó lo siguiente, que se omite: &quot;{}&quot;.</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, these cite words that the text does not have: &quot;{}&quot;.</source>
        <translation>En &apos;{}&apos;, lo siguiente cita palabras que no están en el texto: &quot;{}&quot;.</translation>
    </message>
    <message>
        <source>In simulated trials these wells give the true one a clear weight {}% of the time, but these heads suit more than one.</source>
        <translation>En ensayos simulados, estos pozos dan a la verdadera un peso claro el {} % de las veces, pero estos niveles encajan con más de una.</translation>
    </message>
    <message>
        <source>In zone</source>
        <translation>En la zona</translation>
    </message>
    <message>
        <source>Inferred fields</source>
        <translation>Campos inferidos</translation>
    </message>
    <message>
        <source>Inferred from its heads</source>
        <translation>Inferido de sus niveles</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Influencia</translation>
    </message>
    <message>
        <source>Injected (Mt)</source>
        <translation>Inyectado (Mt)</translation>
    </message>
    <message>
        <source>Injected, %</source>
        <translation>Inyectado, %</translation>
    </message>
    <message>
        <source>Injection has ended by the last measurement, so nothing is left to plan.</source>
        <translation>En la última medición la inyección ya ha terminado, así que no queda nada que planificar.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Interpretation</source>
        <translation>Interpretación</translation>
    </message>
    <message>
        <source>Interpretation (weight)</source>
        <translation>Interpretación (peso)</translation>
    </message>
    <message>
        <source>Interpretations</source>
        <translation>Interpretaciones</translation>
    </message>
    <message>
        <source>Irreducible brine</source>
        <translation>Salmuera irreducible</translation>
    </message>
    <message>
        <source>It has no file yet.</source>
        <translation>Aún no tiene archivo.</translation>
    </message>
    <message>
        <source>It holds only a link to one.</source>
        <translation>Solo contiene un enlace a una.</translation>
    </message>
    <message>
        <source>Its errors are against the simulator on this grid. Those of the grid itself are not included in any result.</source>
        <translation>Sus errores son respecto al simulador en esta malla. Los de la propia malla no se incluyen en ningún resultado.</translation>
    </message>
    <message>
        <source>Its own {}.</source>
        <translation>Su término propio de {0:term}.</translation>
    </message>
    <message>
        <source>Its own {}: {}.</source>
        <translation>Su término propio de {0:term}: {1}.</translation>
    </message>
    <message>
        <source>Its size on the ground</source>
        <translation>Su tamaño en el terreno</translation>
    </message>
    <message>
        <source>Johansen-style section</source>
        <translation>Corte de tipo Johansen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Key to the maps</source>
        <translation>Leyenda de los mapas</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Kriging</source>
        <translation>Kriging</translation>
    </message>
    <message>
        <source>Kriging, for comparison</source>
        <translation>Kriging, como comparación</translation>
    </message>
    <message>
        <source>Ky / Kx; 1</source>
        <translation>Ky / Kx; 1</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>I&amp;dioma</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Modelo de lenguaje</translation>
    </message>
    <message>
        <source>Language model…</source>
        <translation>Modelo de lenguaje…</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Goteo</translation>
    </message>
    <message>
        <source>Leakance</source>
        <translation>Coef. de goteo</translation>
    </message>
    <message>
        <source>Leaked above the target (Mt)</source>
        <translation>Fuga sobre el objetivo (Mt)</translation>
    </message>
    <message>
        <source>Left out, in other aquifers: {}.</source>
        <translation>Omitidos por estar en otros acuíferos: {}.</translation>
    </message>
    <message>
        <source>Left out, with no value in the period: {}.</source>
        <translation>Omitidos por no tener valor en el periodo: {}.</translation>
    </message>
    <message>
        <source>Left out, with no value: {}.</source>
        <translation>Omitidos por no tener valor: {}.</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Longitud (m)</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>Unidad de longitud</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Lists and tables are nested deeper than the limit of {}.</source>
        <translation>El anidamiento de listas y tablas supera el límite de {}.</translation>
    </message>
    <message>
        <source>Log evidence</source>
        <translation>Log. de la evidencia</translation>
    </message>
    <message>
        <source>Looks for the schedule that injects all the CO₂ and leaves least of it mobile, and checks it in the simulator.</source>
        <translation>Busca el calendario que inyecta todo el CO₂ y deja móvil la menor parte, y lo comprueba en el simulador.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pérdidas</translation>
    </message>
    <message>
        <source>Lowest third open</source>
        <translation>Tercio inferior abierto</translation>
    </message>
    <message>
        <source>MODFLOW has no geometric mean between cells, and will use the harmonic one.</source>
        <translation>MODFLOW no tiene media geométrica entre celdas y usará la armónica.</translation>
    </message>
    <message>
        <source>MPa, O%1, %2 down</source>
        <translation>MPa, O%1, a %2 del techo</translation>
    </message>
    <message>
        <source>MPa, O%1, middle aquifer</source>
        <translation>MPa, O%1, acuífero medio</translation>
    </message>
    <message>
        <source>MPa, O%1, upper aquifer</source>
        <translation>MPa, O%1, acuífero superior</translation>
    </message>
    <message>
        <source>Map of the site</source>
        <translation>Mapa del sitio</translation>
    </message>
    <message>
        <source>Mean between cells</source>
        <translation>Media entre celdas</translation>
    </message>
    <message>
        <source>Mean of ln k (md)</source>
        <translation>Media de ln k (md)</translation>
    </message>
    <message>
        <source>Mean pressure rise (MPa)</source>
        <translation>Sobrepresión media (MPa)</translation>
    </message>
    <message>
        <source>Measurement error</source>
        <translation>Error de medida</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Misfit</source>
        <translation>Desajuste</translation>
    </message>
    <message>
        <source>Misfit and weight over the %1 cases.</source>
        <translation>Desajuste y peso en los %1 casos.</translation>
    </message>
    <message>
        <source>Mobile (Mt)</source>
        <translation>Móvil (Mt)</translation>
    </message>
    <message>
        <source>Mobile, %</source>
        <translation>Móvil, %</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model error</source>
        <translation>Error del modelo</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Más herramientas</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Mt a year</source>
        <translation>Mt/año</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name the model that is to draw. The service&apos;s documentation lists its current ones.</source>
        <translation>Indique el modelo que debe dibujar. La documentación del servicio enumera los actuales.</translation>
    </message>
    <message>
        <source>Networks train on the %1, with %2 threads. Each task&apos;s time is estimated on its own.</source>
        <translation>Las redes se entrenan en %1, con %2 hilos. El tiempo de cada tarea se estima por separado.</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Nuevo estudio</translation>
    </message>
    <message>
        <source>New well</source>
        <translation>Pozo nuevo</translation>
    </message>
    <message>
        <source>No better schedule was found. Keep the present one.</source>
        <translation>No se encontró un calendario mejor. Mantenga el actual.</translation>
    </message>
    <message>
        <source>No closed region of the outline image holds this point.</source>
        <translation>Ninguna región cerrada de la imagen del contorno contiene este punto.</translation>
    </message>
    <message>
        <source>No feature is named &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>Ninguna entidad se llama &apos;{}&apos;. ¿Quiso decir &apos;{}&apos;?</translation>
    </message>
    <message>
        <source>No geology was found in a wording of &apos;{}&apos;: {}</source>
        <translation>No se encontró geología en una redacción de &apos;{}&apos;: {}</translation>
    </message>
    <message>
        <source>No geology was found in the text of &apos;{}&apos;. Name a rock, a body such as a channel or a fault, or how conductive a part of the site is.</source>
        <translation>No se encontró geología en el texto de &apos;{}&apos;. Nombre, en inglés, una roca, un cuerpo como un canal o una falla, o la conductividad de una parte del sitio.</translation>
    </message>
    <message>
        <source>No interpretation explains the head at {}, so it is set aside. Check it.</source>
        <translation>Ninguna interpretación explica el nivel de {}, así que se aparta. Revíselo.</translation>
    </message>
    <message>
        <source>No interpretation fits {} of the {} cases.</source>
        <translation>Ninguna interpretación se ajusta a {} de los {} casos.</translation>
    </message>
    <message>
        <source>No reply came from {}: {}.</source>
        <translation>No llegó respuesta de {}: {}.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>No river, drain or boundary is named &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>Ningún río, dren o borde se llama &apos;{}&apos;. ¿Quiso decir &apos;{}&apos;?</translation>
    </message>
    <message>
        <source>No room for an ensemble</source>
        <translation>No hay espacio para un conjunto</translation>
    </message>
    <message>
        <source>No shape has {} = &apos;{}&apos;. The nearest value is &apos;{}&apos;.</source>
        <translation>Ninguna figura tiene {} = &apos;{}&apos;. El valor más parecido es &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>No table was found on a sheet &apos;{}&apos;. The sheets are: {}.</source>
        <translation>No se encontró ninguna tabla en una hoja &apos;{}&apos;. Las hojas son: {}.</translation>
    </message>
    <message>
        <source>No table was found. It needs a header that names its columns, such as name, x, y, head, and rows below that.</source>
        <translation>No se encontró ninguna tabla. Hace falta un encabezado que nombre las columnas, como name, x, y, head, y filas debajo.</translation>
    </message>
    <message>
        <source>No well is in the aquifer &apos;{}&apos;. The nearest is &apos;{}&apos;.</source>
        <translation>Ningún pozo está en el acuífero &apos;{}&apos;. El más parecido es &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>No well is left with a value.</source>
        <translation>No queda ningún pozo con valor.</translation>
    </message>
    <message>
        <source>No-data codes</source>
        <translation>Códigos sin dato</translation>
    </message>
    <message>
        <source>None of the columns ({}) is a conductivity or a transmissivity. If one is, name it with columns.</source>
        <translation>Ninguna de las columnas ({}) es una conductividad o una transmisividad. Si alguna lo es, indíquela con columns.</translation>
    </message>
    <message>
        <source>None of these interpretations explains the heads well enough.</source>
        <translation>Ninguna de estas interpretaciones explica bien los niveles.</translation>
    </message>
    <message>
        <source>None of these interpretations explains the measurements well enough.</source>
        <translation>Ninguna de estas interpretaciones explica lo bastante bien las mediciones.</translation>
    </message>
    <message>
        <source>North (km)</source>
        <translation>Norte (km)</translation>
    </message>
    <message>
        <source>North (m)</source>
        <translation>Norte (m)</translation>
    </message>
    <message>
        <source>Not cut by its place</source>
        <translation>Su lugar no lo corta</translation>
    </message>
    <message>
        <source>Not read in &apos;{}&apos;: &quot;{}&quot;.</source>
        <translation>No leído en &apos;{}&apos;: &quot;{}&quot;.</translation>
    </message>
    <message>
        <source>Not read in &apos;{}&apos;: {}.</source>
        <translation>No leído en &apos;{}&apos;: {}.</translation>
    </message>
    <message>
        <source>Nothing controls the heads. Say where water enters and leaves, with a boundary that has a head, a river, a drain or leakage.</source>
        <translation>Nada controla los niveles. Indique por dónde entra y sale el agua, con un borde con nivel, un río, un dren o goteo.</translation>
    </message>
    <message>
        <source>Nothing in the prior explains the measurements: the mean squared misfit is {}, and should be near 1.</source>
        <translation>Nada en la distribución a priori explica las mediciones: el desajuste cuadrático medio es {}, y debería estar cerca de 1.</translation>
    </message>
    <message>
        <source>OPM Flow failed: {}</source>
        <translation>OPM Flow falló: {}</translation>
    </message>
    <message>
        <source>OPM Flow had shut well {} by {} years.</source>
        <translation>OPM Flow había cerrado el pozo {} a los {} años.</translation>
    </message>
    <message>
        <source>OPM Flow left no readable {}.</source>
        <translation>OPM Flow no dejó un {} legible.</translation>
    </message>
    <message>
        <source>OPM Flow stopped before the end of the schedule.</source>
        <translation>OPM Flow se detuvo antes del final del calendario.</translation>
    </message>
    <message>
        <source>OPM Flow&apos;s program &apos;flow&apos; is not on the PATH. Debian has it in libopm-simulators-bin.</source>
        <translation>El programa &apos;flow&apos; de OPM Flow no está en el PATH. Debian lo incluye en libopm-simulators-bin.</translation>
    </message>
    <message>
        <source>OPM Flow&apos;s results have no {}.</source>
        <translation>Los resultados de OPM Flow no tienen {}.</translation>
    </message>
    <message>
        <source>Observed head (%1)</source>
        <translation>Nivel observado (%1)</translation>
    </message>
    <message>
        <source>Observed − simulated (%1)</source>
        <translation>Observado − simulado (%1)</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Offset (m)</source>
        <translation>Salto (m)</translation>
    </message>
    <message>
        <source>On this site, &apos;training_image_size&apos; must lie between [{}, {}] and [{}, {}].</source>
        <translation>En este sitio, &apos;training_image_size&apos; debe estar entre [{}, {}] y [{}, {}].</translation>
    </message>
    <message>
        <source>One control point cannot place a picture. Add a second.</source>
        <translation>Un solo punto de control no sitúa una imagen. Añada otro.</translation>
    </message>
    <message>
        <source>One more monitoring well would teach the most at these places.</source>
        <translation>Un pozo de monitoreo más aportaría la mayor información en estos lugares.</translation>
    </message>
    <message>
        <source>One well held out</source>
        <translation>Sin un pozo</translation>
    </message>
    <message>
        <source>Only aquifers</source>
        <translation>Solo los acuíferos</translation>
    </message>
    <message>
        <source>Only for “%1”</source>
        <translation>Solo para «%1»</translation>
    </message>
    <message>
        <source>Only shapes with</source>
        <translation>Solo figuras con</translation>
    </message>
    <message>
        <source>Only {} of the {} realisations of &apos;{}&apos; have a steady state. Check that as much water can enter as leaves.</source>
        <translation>Solo {} de las {} realizaciones de &apos;{}&apos; tienen estado estacionario. Compruebe que puede entrar tanta agua como sale.</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Abrir un estudio</translation>
    </message>
    <message>
        <source>OpenAI-style</source>
        <translation>De tipo OpenAI</translation>
    </message>
    <message>
        <source>OpenAI-style chat: llama.cpp, Ollama or hosted</source>
        <translation>Chat de tipo OpenAI: llama.cpp, Ollama o alojado</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Optimise the schedule</source>
        <translation>Optimizar el calendario</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>Optimizado</translation>
    </message>
    <message>
        <source>Or a sketch</source>
        <translation>O un croquis</translation>
    </message>
    <message>
        <source>Or a training image</source>
        <translation>O una imagen de entrenamiento</translation>
    </message>
    <message>
        <source>Or bed elevation</source>
        <translation>O cota del lecho</translation>
    </message>
    <message>
        <source>Or drop a study or a well table on this window.</source>
        <translation>O suelte un estudio o una tabla de pozos en esta ventana.</translation>
    </message>
    <message>
        <source>Or inflow</source>
        <translation>O caudal de entrada</translation>
    </message>
    <message>
        <source>Or injection</source>
        <translation>O inyección</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Other wordings</source>
        <translation>Otras redacciones</translation>
    </message>
    <message>
        <source>Other wordings (%1)</source>
        <translation>Otras redacciones (%1)</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Own words</source>
        <translation>Palabras propias</translation>
    </message>
    <message>
        <source>P10, P50 and P90 under this schedule, with the surrogate&apos;s error.</source>
        <translation>P10, P50 y P90 con este calendario, incluido el error del modelo sustituto.</translation>
    </message>
    <message>
        <source>P5, P50 and P95 of the posterior (blue) and the prior (gray). Both include the surrogate&apos;s error.</source>
        <translation>P5, P50 y P95 a posteriori (azul) y a priori (gris). Ambos incluyen el error del modelo sustituto.</translation>
    </message>
    <message>
        <source>P50 at the end: %1</source>
        <translation>P50 al final: %1</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Paper (days on a CPU)</source>
        <translation>Artículo (días en CPU)</translation>
    </message>
    <message>
        <source>Paper&apos;s RMSE</source>
        <translation>RMSE del artículo</translation>
    </message>
    <message>
        <source>Paper&apos;s weight</source>
        <translation>Peso del artículo</translation>
    </message>
    <message>
        <source>Parts of the scene</source>
        <translation>Partes de la escena</translation>
    </message>
    <message>
        <source>Parts of the site</source>
        <translation>Partes del sitio</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>En pausa. %1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Picture&apos;s extent</source>
        <translation>Extensión de la imagen</translation>
    </message>
    <message>
        <source>Picture, outline or feature from a file…</source>
        <translation>Imagen, contorno o entidad de un archivo…</translation>
    </message>
    <message>
        <source>Pictures instead</source>
        <translation>Con imágenes</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Place of this part</source>
        <translation>Lugar de esta parte</translation>
    </message>
    <message>
        <source>Plume</source>
        <translation>Pluma</translation>
    </message>
    <message>
        <source>Point {} lies outside the site, or in a hole of its outline.</source>
        <translation>El punto {} queda fuera del sitio, o en un hueco de su contorno.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Porosity offset</source>
        <translation>Intercepto de porosidad</translation>
    </message>
    <message>
        <source>Porosity slope</source>
        <translation>Pendiente de porosidad</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>A posteriori</translation>
    </message>
    <message>
        <source>Posterior draw</source>
        <translation>Muestra a posteriori</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicho</translation>
    </message>
    <message>
        <source>Predicted against observed heads, with the 1:1 line. A held-out head is predicted from all the other wells.</source>
        <translation>Niveles predichos frente a observados, con la línea 1:1. El nivel de un pozo excluido se predice a partir de todos los demás.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>Press Run to rank the interpretations.</source>
        <translation>Pulse Ejecutar para clasificar las interpretaciones.</translation>
    </message>
    <message>
        <source>Pressure, %</source>
        <translation>Presión, %</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>A priori</translation>
    </message>
    <message>
        <source>Prior draw</source>
        <translation>Muestra a priori</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Probably missing: a barrier or conduit that no text mentions, or the right sizes for the boundaries and sources.</source>
        <translation>Probablemente falta una barrera o un conducto que ningún texto menciona, o la magnitud correcta de los bordes y las fuentes.</translation>
    </message>
    <message>
        <source>Probably missing: a barrier or conduit that no text mentions, or water that enters or leaves inside the site (a river, recharge, pumping).</source>
        <translation>Probablemente falta una barrera o un conducto que ningún texto menciona, o agua que entra o sale dentro del sitio (un río, recarga, bombeo).</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Progress of the present task</source>
        <translation>Progreso de la tarea actual</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Propose wordings</source>
        <translation>Proponer redacciones</translation>
    </message>
    <message>
        <source>Provisional ranking</source>
        <translation>Clasificación provisional</translation>
    </message>
    <message>
        <source>Provisional: %1</source>
        <translation>Provisional: %1</translation>
    </message>
    <message>
        <source>Provisional: from a coarse grid and small ensembles. The weights will change.</source>
        <translation>Provisional: con malla gruesa y conjuntos pequeños. Los pesos cambiarán.</translation>
    </message>
    <message>
        <source>Provisional: the claims and the maps follow once the networks are trained.</source>
        <translation>Provisional: las afirmaciones y los mapas llegarán al terminar de entrenar las redes.</translation>
    </message>
    <message>
        <source>Pumping</source>
        <translation>Bombeo</translation>
    </message>
    <message>
        <source>Pumping needs an extraction or an injection.</source>
        <translation>Un bombeo necesita una extracción o una inyección.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>Random fields (baseline)</source>
        <translation>Campos aleatorios (referencia)</translation>
    </message>
    <message>
        <source>Random fields with no geology explain the observations better than every interpretation (by {} in log evidence).</source>
        <translation>Los campos aleatorios sin geología explican las observaciones mejor que todas las interpretaciones (por {} en el logaritmo de la evidencia).</translation>
    </message>
    <message>
        <source>Range of conductivity</source>
        <translation>Rango de conductividad</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Rank the interpretations</source>
        <translation>Clasificar las interpretaciones</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Ranking of geological interpretations. Stratarank %1, %2.</source>
        <translation>Clasificación de interpretaciones geológicas. Stratarank %1, %2.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Rate (m/s)</source>
        <translation>Tasa (m/s)</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Tramo</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
    <message>
        <source>Read by a language model (%1). Check the scene. It holds until the text changes.</source>
        <translation>Leído por un modelo de lenguaje (%1). Revise la escena. Vale hasta que cambie el texto.</translation>
    </message>
    <message>
        <source>Read the text</source>
        <translation>Leer el texto</translation>
    </message>
    <message>
        <source>Read the text instead</source>
        <translation>Leer el texto en su lugar</translation>
    </message>
    <message>
        <source>Reading descriptions</source>
        <translation>Leyendo descripciones</translation>
    </message>
    <message>
        <source>Realisations of the interpretation alone.</source>
        <translation>Realizaciones de la interpretación por sí sola.</translation>
    </message>
    <message>
        <source>Realisations that honour the heads</source>
        <translation>Realizaciones que respetan los niveles</translation>
    </message>
    <message>
        <source>Realisations that honour the heads.</source>
        <translation>Realizaciones que respetan los niveles.</translation>
    </message>
    <message>
        <source>Realisations that honour the heads:</source>
        <translation>Realizaciones que respetan los niveles:</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Recharge</source>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>Recharge or leakage</source>
        <translation>Recarga o goteo</translation>
    </message>
    <message>
        <source>Recharge, leakage</source>
        <translation>Recarga, goteo</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstrucción</translation>
    </message>
    <message>
        <source>Recover %1</source>
        <translation>Recuperar %1</translation>
    </message>
    <message>
        <source>Refined: RMSE %1 %2</source>
        <translation>Refinado: RMSE %1 %2</translation>
    </message>
    <message>
        <source>Refining the fields against the heads</source>
        <translation>Refinando los campos con los niveles</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Repeated readings</source>
        <translation>Lecturas repetidas</translation>
    </message>
    <message>
        <source>Repeated readings were reduced to their {} at {} of the wells.</source>
        <translation>Las lecturas repetidas se redujeron a su {0:term} en {1} de los pozos.</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html *.csv)</source>
        <translation>Informes (*.pdf *.html *.csv)</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>Informes (*.pdf *.html)</translation>
    </message>
    <message>
        <source>Requests that brought nothing to keep: %1. The last: %2</source>
        <translation>Solicitudes que no trajeron nada aprovechable: %1. La última: %2</translation>
    </message>
    <message>
        <source>Residual CO₂</source>
        <translation>CO₂ residual</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Results are not written through a link, which could lead out of the study&apos;s folder.</source>
        <translation>Los resultados no se escriben a través de un enlace, que podría llevar fuera de la carpeta del estudio.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>River gain</source>
        <translation>Ganancia del río</translation>
    </message>
    <message>
        <source>River, drain</source>
        <translation>Río, dren</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Root mean squares. Close wells flatter the error of one held out, so whole blocks of neighbours are held out too.</source>
        <translation>Medias cuadráticas. Los pozos cercanos hacen parecer menor el error de uno excluido, por lo que también se excluyen bloques enteros de vecinos.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>S&amp;ystem colours</source>
        <translation>Colores del sis&amp;tema</translation>
    </message>
    <message>
        <source>Sample realisations</source>
        <translation>Realizaciones de muestra</translation>
    </message>
    <message>
        <source>Sampling until the chains agree</source>
        <translation>Muestreando hasta que las cadenas concuerden</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Saturation, O%1, %2 down</source>
        <translation>Saturación, O%1, a %2 del techo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Guardar el estudio</translation>
    </message>
    <message>
        <source>Save the study first, so that its images can be kept beside it.</source>
        <translation>Guarde primero el estudio, para poder conservar sus imágenes junto a él.</translation>
    </message>
    <message>
        <source>Save this old Excel file as XLSX or CSV.</source>
        <translation>Guarde este archivo antiguo de Excel como XLSX o CSV.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Say the same in other words, one wording to a line. They show whether the ranking rests on the geology or on the wording.</source>
        <translation>Diga lo mismo con otras palabras, en inglés, una redacción por línea. Muestran si la clasificación depende de la geología o de la redacción.</translation>
    </message>
    <message>
        <source>Say where, with one of: {}.</source>
        <translation>Indique dónde, con uno de estos: {}.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Searching for a schedule</source>
        <translation>Buscando un calendario</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Send %1 requests</source>
        <translation>Enviar %1 solicitudes</translation>
    </message>
    <message>
        <source>Send 1 request</source>
        <translation>Enviar 1 solicitud</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Set up the site first, by importing wells or drawing an outline.</source>
        <translation>Prepare primero el sitio: importe pozos o dibuje un contorno.</translation>
    </message>
    <message>
        <source>Set up the site, write the interpretations, and press Run.</source>
        <translation>Prepare el sitio, escriba las interpretaciones y pulse Ejecutar.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Shape {} of the feature has no number for the attribute &apos;{}&apos;.</source>
        <translation>La figura {} de la entidad no tiene un número en el atributo &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Share of the site</source>
        <translation>Proporción del sitio</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Simulates random cases, and trains a network to stand in for the simulator. Every other step starts with this one.</source>
        <translation>Simula casos aleatorios y entrena una red que sustituye al simulador. Todos los demás pasos empiezan por este.</translation>
    </message>
    <message>
        <source>Simulates what one more monitoring well would read, and maps how much it would teach.</source>
        <translation>Simula lo que mediría un pozo de monitoreo más, y muestra en un mapa cuánta información aportaría.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>Simulating cases</source>
        <translation>Simulando casos</translation>
    </message>
    <message>
        <source>Simulating random schedules</source>
        <translation>Simulando calendarios aleatorios</translation>
    </message>
    <message>
        <source>Simulating runs to test on</source>
        <translation>Simulando los casos de prueba</translation>
    </message>
    <message>
        <source>Simulating runs to train on</source>
        <translation>Simulando los casos de entrenamiento</translation>
    </message>
    <message>
        <source>Simulating the rivals</source>
        <translation>Simulando las alternativas</translation>
    </message>
    <message>
        <source>Simulating what new wells would read</source>
        <translation>Simulando lo que medirían pozos nuevos</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulando…</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulador</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>Site and wells</source>
        <translation>Sitio y pozos</translation>
    </message>
    <message>
        <source>Space clicks. On a selected shape, Page Up and Page Down go to corners, Space takes and drops one, Insert adds and Delete removes.</source>
        <translation>Espacio hace clic. En una figura seleccionada, Re Pág y Av Pág van a los vértices, Espacio toma y suelta uno, Insert añade y Supr quita.</translation>
    </message>
    <message>
        <source>Spread of the fields</source>
        <translation>Dispersión de los campos</translation>
    </message>
    <message>
        <source>Stage</source>
        <comment>of a river</comment>
        <translation>Nivel del agua</translation>
    </message>
    <message>
        <source>Stages (years)</source>
        <translation>Etapas (años)</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Standard deviation (decades)</source>
        <translation>Desviación típica (órdenes)</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Detener y conservar</translation>
    </message>
    <message>
        <source>Stopped after {} requests in a row that brought nothing to keep. {}</source>
        <translation>Se detuvo tras {} solicitudes seguidas que no trajeron nada aprovechable. {}</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Stopped. The work so far is kept, and Resume goes on from there.</source>
        <translation>Detenido. El trabajo hecho se conserva, y Reanudar sigue desde ahí.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>Ramales</translation>
    </message>
    <message>
        <source>Stratarank %1, seed %2.</source>
        <translation>Stratarank %1, semilla %2.</translation>
    </message>
    <message>
        <source>Strike an image</source>
        <translation>Descartar una imagen</translation>
    </message>
    <message>
        <source>Studies (*.toml)</source>
        <translation>Estudios (*.toml)</translation>
    </message>
    <message>
        <source>Study file</source>
        <translation>Archivo del estudio</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Respaldo</translation>
    </message>
    <message>
        <source>Support is the share that the heads give each value. A clear lead holds wherever that is 5% or more.</source>
        <translation>El respaldo es la proporción que los niveles dan a cada valor. Una ventaja clara se mantiene siempre que sea del 5 % o más.</translation>
    </message>
    <message>
        <source>Surrogate</source>
        <translation>Modelo sustituto</translation>
    </message>
    <message>
        <source>Swing (°)</source>
        <translation>Oscilación (°)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Tables are joined by the wells&apos; names, and this one has none.</source>
        <translation>Las tablas se unen por los nombres de los pozos, y esta no los tiene.</translation>
    </message>
    <message>
        <source>Take the best schedule</source>
        <translation>Usar el mejor calendario</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text of the interpretation</source>
        <translation>Texto de la interpretación</translation>
    </message>
    <message>
        <source>Texture length (m)</source>
        <translation>Longitud de textura (m)</translation>
    </message>
    <message>
        <source>Texture strength</source>
        <translation>Intensidad de textura</translation>
    </message>
    <message>
        <source>The GPU ran out of memory, so its batches were made smaller.</source>
        <translation>La GPU se quedó sin memoria, así que se redujeron sus lotes.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory, so the work moved to the CPU.</source>
        <translation>La GPU se quedó sin memoria, así que el trabajo pasó a la CPU.</translation>
    </message>
    <message>
        <source>The answer must be one JSON object.</source>
        <translation>La respuesta debe ser un solo objeto JSON.</translation>
    </message>
    <message>
        <source>The aquifer&apos;s thickness matters here, to turn conductivity into transmissivity. Give a thickness among the site&apos;s flow settings; a range will do.</source>
        <translation>Aquí importa el espesor del acuífero, para convertir la conductividad en transmisividad. Indique un espesor en los ajustes de flujo del sitio; basta un intervalo.</translation>
    </message>
    <message>
        <source>The beds are folded.</source>
        <translation>Los estratos están plegados.</translation>
    </message>
    <message>
        <source>The beds dip.</source>
        <translation>Los estratos buzan.</translation>
    </message>
    <message>
        <source>The boundaries control the heads: at these wells, geology moves them little more than their error.</source>
        <translation>Los bordes controlan los niveles: en estos pozos, la geología los altera poco más que su error.</translation>
    </message>
    <message>
        <source>The chains converged, and the posterior explains the %1 measurements.</source>
        <translation>Las cadenas convergieron, y la distribución a posteriori explica las %1 mediciones.</translation>
    </message>
    <message>
        <source>The chains did not converge in {} iterations: R-hat is {}, and should be under {}.</source>
        <translation>Las cadenas no convergieron en {} iteraciones: R-hat es {}, y debería ser menor que {}.</translation>
    </message>
    <message>
        <source>The columns &apos;{}&apos; and &apos;{}&apos; hold the same thing. Choose one with columns.</source>
        <translation>Las columnas &apos;{}&apos; y &apos;{}&apos; contienen lo mismo. Elija una con columns.</translation>
    </message>
    <message>
        <source>The control points must be apart, and three or more must not be in one line.</source>
        <translation>Los puntos de control deben estar separados y, si son tres o más, no alineados.</translation>
    </message>
    <message>
        <source>The coordinates of this point, as x, y:</source>
        <translation>Las coordenadas de este punto, como x, y:</translation>
    </message>
    <message>
        <source>The faults must lie apart, from west to east, well within the target.</source>
        <translation>Las fallas deben estar separadas, de oeste a este, y bien dentro del objetivo.</translation>
    </message>
    <message>
        <source>The feature &apos;{}&apos; lies outside the site. Check its coordinate system, and the site&apos;s crs.</source>
        <translation>La entidad &apos;{}&apos; queda fuera del sitio. Revise su sistema de coordenadas y el crs del sitio.</translation>
    </message>
    <message>
        <source>The feature mixes points, lines and polygons. Pick one kind with where.</source>
        <translation>La entidad mezcla puntos, líneas y polígonos. Elija un tipo con where.</translation>
    </message>
    <message>
        <source>The file cannot be opened: {}</source>
        <translation>No se puede abrir el archivo: {}</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>No se puede leer el archivo.</translation>
    </message>
    <message>
        <source>The file ends {} points too soon.</source>
        <translation>El archivo termina {} puntos antes de lo debido.</translation>
    </message>
    <message>
        <source>The file holds lines or polygons, but no points.</source>
        <translation>El archivo contiene líneas o polígonos, pero no puntos.</translation>
    </message>
    <message>
        <source>The file holds no raster.</source>
        <translation>El archivo no contiene ningún ráster.</translation>
    </message>
    <message>
        <source>The file holds no shapes.</source>
        <translation>El archivo no contiene figuras.</translation>
    </message>
    <message>
        <source>The file is damaged: {}</source>
        <translation>El archivo está dañado: {}</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {} MB.</source>
        <translation>El archivo supera el límite de {} MB.</translation>
    </message>
    <message>
        <source>The first %1 years are past, and were kept as they were.</source>
        <translation>Los primeros %1 años ya han pasado, y se dejaron como estaban.</translation>
    </message>
    <message>
        <source>The first well&apos;s rates must be from 0 to {} Mt a year.</source>
        <translation>Los caudales del primer pozo deben estar entre 0 y {} Mt al año.</translation>
    </message>
    <message>
        <source>The folder has {} images, and an ensemble needs at least {}.</source>
        <translation>La carpeta tiene {} imágenes, y un conjunto necesita al menos {}.</translation>
    </message>
    <message>
        <source>The folder of images cannot be opened: {}.</source>
        <translation>No se puede abrir la carpeta de imágenes: {}.</translation>
    </message>
    <message>
        <source>The gain of &apos;{}&apos; is always zero: its reach misses it, or lies in cells with a fixed head.</source>
        <translation>La ganancia de &apos;{}&apos; es siempre cero: su tramo no lo toca, o está en celdas de carga fija.</translation>
    </message>
    <message>
        <source>The grid has more than the limit of {} cells.</source>
        <translation>La malla supera el límite de {} celdas.</translation>
    </message>
    <message>
        <source>The grid has {} cells. The limit is {}.</source>
        <translation>La malla tiene {} celdas. El límite es {}.</translation>
    </message>
    <message>
        <source>The grid is too coarse: no cell lies in the outline.</source>
        <translation>La malla es demasiado gruesa: ninguna celda queda dentro del contorno.</translation>
    </message>
    <message>
        <source>The heads clearly favour “%1”.</source>
        <translation>Los niveles favorecen claramente a «%1».</translation>
    </message>
    <message>
        <source>The heads do not settle it. “%1” leads, but not reliably.</source>
        <translation>Los niveles no lo deciden. «%1» va delante, pero sin fiabilidad.</translation>
    </message>
    <message>
        <source>The images of &apos;{}&apos; were drawn for another outline.</source>
        <translation>Las imágenes de &apos;{}&apos; se dibujaron para otro contorno.</translation>
    </message>
    <message>
        <source>The inferred field has no steady state.</source>
        <translation>El campo inferido no tiene estado estacionario.</translation>
    </message>
    <message>
        <source>The key holds a line break or another character that no key has.</source>
        <translation>La clave contiene un salto de línea u otro carácter que ninguna clave tiene.</translation>
    </message>
    <message>
        <source>The language changes when this study is closed.</source>
        <translation>El idioma cambiará al cerrar este estudio.</translation>
    </message>
    <message>
        <source>The layers of this file are in different coordinate systems.</source>
        <translation>Las capas de este archivo están en sistemas de coordenadas distintos.</translation>
    </message>
    <message>
        <source>The lead depends on how large the model&apos;s own error is.</source>
        <translation>La ventaja depende del tamaño del error propio del modelo.</translation>
    </message>
    <message>
        <source>The lead depends on how wide the range of conductivity is.</source>
        <translation>La ventaja depende de la amplitud del rango de conductividad.</translation>
    </message>
    <message>
        <source>The lead does not survive resampling the ensembles.</source>
        <translation>La ventaja no resiste el remuestreo de los conjuntos.</translation>
    </message>
    <message>
        <source>The lead is lost without any one of: {}.</source>
        <translation>La ventaja se pierde sin cualquiera de estos: {}.</translation>
    </message>
    <message>
        <source>The likeliest field of each interpretation, given the heads, with its head contours and its residuals at the wells.</source>
        <translation>El campo más probable de cada interpretación, dados los niveles, con sus isopiezas y sus residuos en los pozos.</translation>
    </message>
    <message>
        <source>The limit is {} interpretations.</source>
        <translation>El límite es de {} interpretaciones.</translation>
    </message>
    <message>
        <source>The maps, cross-plots and well table are of the first case, “%1”.</source>
        <translation>Los mapas, los diagramas de dispersión y la tabla de pozos son del primer caso, «%1».</translation>
    </message>
    <message>
        <source>The mass of CO2 was off by {}% at {} years.</source>
        <translation>La masa de CO2 se desviaba un {} % a los {} años.</translation>
    </message>
    <message>
        <source>The masses are the simulator&apos;s, at the end, as means over %1 draws of the rock that the search did not see.</source>
        <translation>Las masas son las del simulador, al final, promediadas sobre %1 realizaciones de la roca que la búsqueda no usó.</translation>
    </message>
    <message>
        <source>The measurements (red) by year, with the posterior&apos;s P5 to P95 (blue) and the prior&apos;s (gray). Depths are shares of the target&apos;s thickness.</source>
        <translation>Las mediciones (rojo) por año, con P5 a P95 a posteriori (azul) y a priori (gris). Las profundidades son fracciones del espesor del objetivo.</translation>
    </message>
    <message>
        <source>The measurements clearly favour “%1”.</source>
        <translation>Las mediciones favorecen claramente a «%1».</translation>
    </message>
    <message>
        <source>The measurements do not settle it. “%1” leads, but not reliably.</source>
        <translation>Las mediciones no son concluyentes. «%1» va delante, pero no de forma fiable.</translation>
    </message>
    <message>
        <source>The measurements reach the last report, so no readings are left to plan.</source>
        <translation>Las mediciones llegan al último tiempo de salida, así que no quedan lecturas que planificar.</translation>
    </message>
    <message>
        <source>The model found no geology in the text.</source>
        <translation>El modelo no encontró geología en el texto.</translation>
    </message>
    <message>
        <source>The model gave no valid scene in two tries. {}</source>
        <translation>El modelo no dio una escena válida en dos intentos. {}</translation>
    </message>
    <message>
        <source>The model proposed no new wording.</source>
        <translation>El modelo no propuso ninguna redacción nueva.</translation>
    </message>
    <message>
        <source>The model reaches {} m and {} °C. The limits are {} m and {} °C.</source>
        <translation>El modelo llega a {} m y {} °C. Los límites son {} m y {} °C.</translation>
    </message>
    <message>
        <source>The model refused. {}</source>
        <translation>El modelo se negó. {}</translation>
    </message>
    <message>
        <source>The model&apos;s answer was cut off at the server&apos;s limit of length.</source>
        <translation>La respuesta del modelo se cortó en el límite de longitud del servidor.</translation>
    </message>
    <message>
        <source>The networks train once flow has been simulated</source>
        <translation>Las redes se entrenan una vez simulado el flujo</translation>
    </message>
    <message>
        <source>The outline is a picture already. Give one picture, not two.</source>
        <translation>El contorno ya es una imagen. Indique una imagen, no dos.</translation>
    </message>
    <message>
        <source>The outline lies outside the extent.</source>
        <translation>El contorno queda fuera de la extensión.</translation>
    </message>
    <message>
        <source>The overburden reaches above the ground.</source>
        <translation>La cobertera sobresale del terreno.</translation>
    </message>
    <message>
        <source>The part of the outline at ({}, {}) has no head control, and is not solved.</source>
        <translation>La parte del contorno en ({}; {}) no tiene control de nivel y no se resuelve.</translation>
    </message>
    <message>
        <source>The picture has no closed line. If it has gaps, raise gap, in pixels.</source>
        <translation>La imagen no tiene ninguna línea cerrada. Si tiene huecos, aumente gap, en píxeles.</translation>
    </message>
    <message>
        <source>The picture has no place yet. Give it control points, an extent, or a world file.</source>
        <translation>La imagen aún no está situada. Dele puntos de control, una extensión o un archivo de georreferencia.</translation>
    </message>
    <message>
        <source>The picture has {} separate shapes, and the largest is now the outline.</source>
        <translation>La imagen tiene {} figuras separadas, y la mayor es ahora el contorno.</translation>
    </message>
    <message>
        <source>The picture is all of one gray, so it shows no geology.</source>
        <translation>La imagen es toda del mismo gris, así que no muestra geología.</translation>
    </message>
    <message>
        <source>The plume in three dimensions</source>
        <translation>La pluma en tres dimensiones</translation>
    </message>
    <message>
        <source>The point ({}, {}) is not valid in {}. Are the axes swapped?</source>
        <translation>El punto ({}; {}) no es válido en {}. ¿Están intercambiados los ejes?</translation>
    </message>
    <message>
        <source>The point ({}, {}) is too far from the origin.</source>
        <translation>El punto ({}, {}) está demasiado lejos del origen.</translation>
    </message>
    <message>
        <source>The posterior (blue) and the prior (gray) of each metaparameter.</source>
        <translation>Distribuciones a posteriori (azul) y a priori (gris) de cada metaparámetro.</translation>
    </message>
    <message>
        <source>The raster has more than the limit of {} cells.</source>
        <translation>El ráster supera el límite de {} celdas.</translation>
    </message>
    <message>
        <source>The raster has no data at {} of {} cells, the first at ({}, {}).</source>
        <translation>El ráster no tiene datos en {} de {} celdas; la primera está en ({}; {}).</translation>
    </message>
    <message>
        <source>The raster is rotated. Save it with north up.</source>
        <translation>El ráster está girado. Guárdelo con el norte arriba.</translation>
    </message>
    <message>
        <source>The relief must be less than half the depth of the target&apos;s top.</source>
        <translation>El relieve debe ser menor que la mitad de la profundidad del techo del objetivo.</translation>
    </message>
    <message>
        <source>The reply from {} holds no answer.</source>
        <translation>La contestación de {} no contiene respuesta.</translation>
    </message>
    <message>
        <source>The reply has no image. {}</source>
        <translation>La respuesta no tiene imagen. {}</translation>
    </message>
    <message>
        <source>The reply is not a PNG, JPEG or WebP image.</source>
        <translation>La respuesta no es una imagen PNG, JPEG o WebP.</translation>
    </message>
    <message>
        <source>The row has no coordinates.</source>
        <translation>La fila no tiene coordenadas.</translation>
    </message>
    <message>
        <source>The row has {} cells, and the header {}. Is a decimal comma or a name being cut in two?</source>
        <translation>La fila tiene {} celdas, y el encabezado {}. ¿Se está partiendo en dos un número con coma decimal o un nombre?</translation>
    </message>
    <message>
        <source>The row needs a year and a depth.</source>
        <translation>La fila necesita un año y una profundidad.</translation>
    </message>
    <message>
        <source>The run did not finish.</source>
        <translation>La ejecución no terminó.</translation>
    </message>
    <message>
        <source>The scene has been edited. It holds until the text changes.</source>
        <translation>La escena se ha editado. Vale hasta que cambie el texto.</translation>
    </message>
    <message>
        <source>The score of Rashid and O&apos;Malley (2026) rests on one inferred field for each interpretation, and on the datum of the heads. It is given for comparison, and sets no rank.</source>
        <translation>La puntuación de Rashid y O&apos;Malley (2026) se basa en un solo campo inferido por interpretación y en el datum de los niveles. Se da como comparación y no fija ningún puesto.</translation>
    </message>
    <message>
        <source>The service&apos;s address must be like {}.</source>
        <translation>La dirección del servicio debe ser como {}.</translation>
    </message>
    <message>
        <source>The service&apos;s address must have no &apos;@&apos;, &apos;?&apos; or &apos;#&apos;. A key is given apart from it.</source>
        <translation>La dirección del servicio no debe llevar &apos;@&apos;, &apos;?&apos; ni &apos;#&apos;. La clave se indica aparte.</translation>
    </message>
    <message>
        <source>The share of the doubt between the interpretations that one more head is expected to remove, with each weighted evenly and fitted to the present wells.</source>
        <translation>La proporción de la duda entre las interpretaciones que se espera eliminar con un nivel más, con todas ponderadas por igual y ajustadas a los pozos actuales.</translation>
    </message>
    <message>
        <source>The sheets &apos;{}&apos; and &apos;{}&apos; both hold a table. Choose one with sheet.</source>
        <translation>Las hojas &apos;{}&apos; y &apos;{}&apos; contienen una tabla cada una. Elija una con sheet.</translation>
    </message>
    <message>
        <source>The simulation did not converge at {} years.</source>
        <translation>La simulación no convergió a los {} años.</translation>
    </message>
    <message>
        <source>The simulator confirms a better schedule.</source>
        <translation>El simulador confirma un calendario mejor.</translation>
    </message>
    <message>
        <source>The simulator&apos;s run for the schedule on the next page, first seen from the south. Injectors are red, monitoring wells blue and faults pink. Depths are stretched %1 times.</source>
        <translation>El resultado del simulador para el calendario de la página siguiente, visto inicialmente desde el sur. Los inyectores son rojos, los pozos de monitoreo azules y las fallas rosas. La exageración vertical es de %1 veces.</translation>
    </message>
    <message>
        <source>The site and its wells. Edges with no boundary have no flow.</source>
        <translation>El sitio y sus pozos. Los límites sin condición de borde no tienen flujo.</translation>
    </message>
    <message>
        <source>The site looks as if it is in degrees. Set crs = &quot;EPSG:4326&quot; if so, and length_unit if not.</source>
        <translation>El sitio parece estar en grados. Si es así, ponga crs = &quot;EPSG:4326&quot;; si no, indique length_unit.</translation>
    </message>
    <message>
        <source>The site needs an extent or an outline.</source>
        <translation>El sitio necesita una extensión o un contorno.</translation>
    </message>
    <message>
        <source>The stages must add up to {} years.</source>
        <translation>Las etapas deben sumar {} años.</translation>
    </message>
    <message>
        <source>The study has no measurements. Name their table as &apos;file&apos; in [monitoring].</source>
        <translation>El estudio no tiene mediciones. Indique su tabla como &apos;file&apos; en [monitoring].</translation>
    </message>
    <message>
        <source>The study is in format {}, which needs a newer Stratarank.</source>
        <translation>El estudio está en el formato {}, que requiere un Stratarank más reciente.</translation>
    </message>
    <message>
        <source>The study&apos;s prior does not allow this of fault {}.</source>
        <translation>La distribución a priori del estudio no admite esto para la falla {}.</translation>
    </message>
    <message>
        <source>The study&apos;s whole prior makes the measurements over {} times as likely as any interpretation does.</source>
        <translation>Con toda la distribución a priori del estudio, las mediciones son más de {} veces más probables que con cualquier interpretación.</translation>
    </message>
    <message>
        <source>The surrogate against the simulator in those runs, at the last report.</source>
        <translation>El modelo sustituto frente al simulador en esos casos, en el último tiempo de salida.</translation>
    </message>
    <message>
        <source>The surrogate&apos;s errors in %1 runs that it was not trained on: the median, P25 to P75, and P10 to P90.</source>
        <translation>Errores del modelo sustituto en %1 simulaciones con las que no se entrenó: la mediana, P25 a P75 y P10 a P90.</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The table as it was read</source>
        <translation>La tabla tal como se leyó</translation>
    </message>
    <message>
        <source>The table has {} measurements, and must have from 1 to {}.</source>
        <translation>La tabla tiene {} mediciones, y debe tener de 1 a {}.</translation>
    </message>
    <message>
        <source>The table has {} wells, and the limit is {}.</source>
        <translation>La tabla tiene {} pozos, y el límite es {}.</translation>
    </message>
    <message>
        <source>The table holds no coordinates: its columns ({}) have no x and y, or longitude and latitude. Give a table of them with locations, or name them with columns.</source>
        <translation>La tabla no contiene coordenadas: sus columnas ({}) no incluyen x e y, ni longitud y latitud. Indique una tabla de coordenadas con locations, o las columnas con columns.</translation>
    </message>
    <message>
        <source>The table holds no water levels: none of its columns ({}) is a head or a depth to water. If one is, name it with columns.</source>
        <translation>La tabla no contiene niveles de agua: ninguna de sus columnas ({}) es un nivel o una profundidad del agua. Si alguna lo es, indíquela con columns.</translation>
    </message>
    <message>
        <source>The table of coordinates</source>
        <translation>La tabla de coordenadas</translation>
    </message>
    <message>
        <source>The target must be smaller than the site.</source>
        <translation>El objetivo debe ser menor que el sitio.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of {} characters.</source>
        <translation>El texto supera el límite de {} caracteres.</translation>
    </message>
    <message>
        <source>The text of &apos;{}&apos; has changed since its images were drawn. Draw again, or remove &apos;drawn_images&apos; to have the text read.</source>
        <translation>El texto de &apos;{}&apos; ha cambiado desde que se dibujaron sus imágenes. Dibuje de nuevo, o quite &apos;drawn_images&apos; para que se lea el texto.</translation>
    </message>
    <message>
        <source>The text of &apos;{}&apos; has changed since its scene was edited, so it is read anew.</source>
        <translation>El texto de &apos;{}&apos; ha cambiado desde que se editó su escena, así que se lee de nuevo.</translation>
    </message>
    <message>
        <source>The text of “%1” goes to %2 in one request. A reading also sends the site&apos;s size and the names of its features, and takes a second request if the answer has faults.</source>
        <translation>El texto de «%1» se envía a %2 en una solicitud. Una lectura envía también el tamaño del sitio y los nombres de sus entidades, y hace una segunda solicitud si la respuesta tiene fallos.</translation>
    </message>
    <message>
        <source>The text was not understood at &apos;{}&apos;. Say which fault seals or leaks, as in &quot;Fault 1 seals and fault 2 leaks&quot;, and give anything else as a range.</source>
        <translation>No se entendió el texto en &apos;{}&apos;. Diga en inglés qué falla sella o tiene fugas, como en &quot;Fault 1 seals and fault 2 leaks&quot;, e indique lo demás como un rango.</translation>
    </message>
    <message>
        <source>The top is not above the bottom in {} cells.</source>
        <translation>El techo no está por encima de la base en {} celdas.</translation>
    </message>
    <message>
        <source>The unit of &apos;{}&apos; does not suit that quantity.</source>
        <translation>La unidad de &apos;{}&apos; no corresponde a esa magnitud.</translation>
    </message>
    <message>
        <source>The upper, middle and target aquifers must lie in that order, with caprock between.</source>
        <translation>Los acuíferos superior, intermedio y objetivo deben estar en ese orden, con roca sello entre ellos.</translation>
    </message>
    <message>
        <source>The values run from {} to {}. They must all be above zero, or all be logarithms below it.</source>
        <translation>Los valores van de {} a {}. Deben ser todos mayores que cero, o todos logaritmos menores que cero.</translation>
    </message>
    <message>
        <source>The vocabulary is empty.</source>
        <translation>El vocabulario está vacío.</translation>
    </message>
    <message>
        <source>The weights without each well. Its influence is what it adds to the log odds of the leader over the runner-up.</source>
        <translation>Los pesos sin cada pozo. Su influencia es lo que añade al logaritmo de la razón de probabilidades de la primera sobre la segunda.</translation>
    </message>
    <message>
        <source>The well has no name.</source>
        <translation>El pozo no tiene nombre.</translation>
    </message>
    <message>
        <source>The wells are in longitude and latitude, so the site needs a crs.</source>
        <translation>Los pozos están en longitud y latitud, así que el sitio necesita un crs.</translation>
    </message>
    <message>
        <source>The wells that drive the ranking</source>
        <translation>Los pozos que deciden la clasificación</translation>
    </message>
    <message>
        <source>The wells&apos; coordinates are in {}, and the site states no unit. Set its length_unit.</source>
        <translation>Las coordenadas de los pozos están en {}, y el sitio no indica unidad. Indique su length_unit.</translation>
    </message>
    <message>
        <source>The work is done in {}.</source>
        <translation>El cálculo se hace en {}.</translation>
    </message>
    <message>
        <source>There are no finished results for the study as it stands. Rank it first.</source>
        <translation>No hay resultados terminados para el estudio tal como está. Clasifíquelo primero.</translation>
    </message>
    <message>
        <source>There are no finished, up-to-date results to export. Press Run.</source>
        <translation>No hay resultados terminados y al día que exportar. Pulse Ejecutar.</translation>
    </message>
    <message>
        <source>There are no observations to rank against.</source>
        <translation>No hay observaciones con las que clasificar.</translation>
    </message>
    <message>
        <source>There is no attribute &apos;{}&apos;. The file has: {}.</source>
        <translation>No existe el atributo &apos;{}&apos;. El archivo tiene: {}.</translation>
    </message>
    <message>
        <source>There is no column &apos;{}&apos;. The nearest is &apos;{}&apos;.</source>
        <translation>No existe la columna &apos;{}&apos;. La más parecida es &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>There is no display for the window. See stratarank --help for the commands.</source>
        <translation>No hay pantalla para la ventana. Vea los comandos con stratarank --help.</translation>
    </message>
    <message>
        <source>There is no feature named &apos;{}&apos;.</source>
        <translation>No hay ninguna entidad llamada &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>There is no feature named &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>No hay ninguna entidad llamada &apos;{}&apos;. ¿Quiso decir &apos;{}&apos;?</translation>
    </message>
    <message>
        <source>There is no interpretation &apos;{}&apos;. The study has: {}.</source>
        <translation>No existe la interpretación &apos;{}&apos;. El estudio tiene: {}.</translation>
    </message>
    <message>
        <source>There is no interpretation to rank.</source>
        <translation>No hay ninguna interpretación que clasificar.</translation>
    </message>
    <message>
        <source>There is no meaning &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>No existe el significado &apos;{}&apos;. ¿Quiso decir &apos;{}&apos;?</translation>
    </message>
    <message>
        <source>There is no rock &apos;{}&apos;.</source>
        <translation>No existe la roca &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>There is no text to send.</source>
        <translation>No hay texto que enviar.</translation>
    </message>
    <message>
        <source>There is no well &apos;{}&apos; to exclude. The nearest name is &apos;{}&apos;.</source>
        <translation>No hay un pozo &apos;{}&apos; que excluir. El nombre más parecido es &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Espesor</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>Adelgazamiento</translation>
    </message>
    <message>
        <source>Thins toward (°)</source>
        <translation>Se adelgaza hacia (°)</translation>
    </message>
    <message>
        <source>This cannot be read. Write numbers with no separator of thousands. For example: %1</source>
        <translation>No se puede leer. Escriba los números sin separador de miles. Por ejemplo: %1</translation>
    </message>
    <message>
        <source>This file is one of the study&apos;s inputs.</source>
        <translation>Este archivo es una de las entradas del estudio.</translation>
    </message>
    <message>
        <source>This grid of values has no coordinates.</source>
        <translation>Esta malla de valores no tiene coordenadas.</translation>
    </message>
    <message>
        <source>This is a picture, and a raster of values is needed.</source>
        <translation>Esto es una imagen, y hace falta un ráster de valores.</translation>
    </message>
    <message>
        <source>This is not a storage study, which starts with kind = &quot;co2&quot;.</source>
        <translation>Este no es un estudio de almacenamiento, que empieza por kind = &quot;co2&quot;.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Este no es un archivo normal.</translation>
    </message>
    <message>
        <source>This is not plain UTF-8 text. Save the file as UTF-8, with no control codes.</source>
        <translation>Esto no es texto UTF-8 sin formato. Guarde el archivo como UTF-8, sin códigos de control.</translation>
    </message>
    <message>
        <source>This is not text in a known encoding. Save it as UTF-8.</source>
        <translation>Esto no es texto en una codificación conocida. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>This is not valid TOML: {}</source>
        <translation>Esto no es TOML válido: {}</translation>
    </message>
    <message>
        <source>This lies outside the site, and touches no cell.</source>
        <translation>Esto queda fuera del sitio y no toca ninguna celda.</translation>
    </message>
    <message>
        <source>This makes more than the limit of {} reports.</source>
        <translation>Esto supera el límite de {} salidas.</translation>
    </message>
    <message>
        <source>This makes more than the limit of {} steps.</source>
        <translation>Esto supera el límite de {} pasos.</translation>
    </message>
    <message>
        <source>This posterior should not be relied on.</source>
        <translation>No debe confiarse en esta distribución a posteriori.</translation>
    </message>
    <message>
        <source>This rests on the prior, with no measurements.</source>
        <translation>Esto se basa en la distribución a priori, sin mediciones.</translation>
    </message>
    <message>
        <source>This result is in format {}, which needs a newer Stratarank.</source>
        <translation>Este resultado está en el formato {}, que requiere un Stratarank más reciente.</translation>
    </message>
    <message>
        <source>This schedule is outside the surrogate&apos;s training range: stages of at least {} years, and {} to {} Mt a year in the first well.</source>
        <translation>Este calendario está fuera del rango de entrenamiento del modelo sustituto: etapas de al menos {} años, y de {} a {} Mt al año en el primer pozo.</translation>
    </message>
    <message>
        <source>This stored result is damaged ({}).</source>
        <translation>Este resultado guardado está dañado ({}).</translation>
    </message>
    <message>
        <source>This stored result was damaged, and is computed again ({}).</source>
        <translation>Este resultado guardado estaba dañado y se calcula de nuevo ({}).</translation>
    </message>
    <message>
        <source>This study is in format {}, and this Stratarank reads format 1.</source>
        <translation>Este estudio está en el formato {}, y este Stratarank lee el formato 1.</translation>
    </message>
    <message>
        <source>This wording was translated from English by a model. Settings have their names in the study file.</source>
        <translation>Esta redacción fue traducida del inglés por un modelo. Los ajustes llevan los nombres que tienen en el archivo del estudio.</translation>
    </message>
    <message>
        <source>This work is open in another window.</source>
        <translation>Este trabajo está abierto en otra ventana.</translation>
    </message>
    <message>
        <source>Three faulted aquifers, with 80 synthetic measurements.</source>
        <translation>Tres acuíferos fallados, con 80 mediciones sintéticas.</translation>
    </message>
    <message>
        <source>Three of the shortest stages are longer than the injection.</source>
        <translation>Tres de las etapas más cortas duran más que la inyección.</translation>
    </message>
    <message>
        <source>Three readings of a faulted sandstone, against 250 synthetic heads.</source>
        <translation>Tres lecturas de una arenisca fallada, frente a 250 niveles sintéticos.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To keep fields, cells times reports must not pass {}.</source>
        <translation>Para conservar los campos, celdas por salidas no debe pasar de {}.</translation>
    </message>
    <message>
        <source>Too few realisations of &apos;{}&apos; keep a steady state when heterogeneity is added.</source>
        <translation>Muy pocas realizaciones de &apos;{}&apos; mantienen un estado estacionario al añadir heterogeneidad.</translation>
    </message>
    <message>
        <source>Too few wells lie where the interpretations differ: in simulated trials, these wells give the true one a clear weight only {}% of the time.</source>
        <translation>Hay muy pocos pozos donde las interpretaciones difieren: en ensayos simulados, estos pozos dan a la verdadera un peso claro solo el {} % de las veces.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Trace picture</source>
        <translation>Calcar la imagen</translation>
    </message>
    <message>
        <source>Train the surrogate</source>
        <translation>Entrenar el modelo sustituto</translation>
    </message>
    <message>
        <source>Train the surrogate to see what a schedule would do.</source>
        <translation>Entrene el modelo sustituto para ver el efecto de un calendario.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Training and validation loss</source>
        <translation>Pérdida de entrenamiento y de validación</translation>
    </message>
    <message>
        <source>Training diverged.</source>
        <translation>El entrenamiento divergió.</translation>
    </message>
    <message>
        <source>Training the surrogate</source>
        <translation>Entrenando el modelo sustituto</translation>
    </message>
    <message>
        <source>Truth ↓, first →</source>
        <translation>Verdadera ↓, primera →</translation>
    </message>
    <message>
        <source>Tuning the chains</source>
        <translation>Ajustando las cadenas</translation>
    </message>
    <message>
        <source>Two columns hold the {}.</source>
        <translation>Dos columnas contienen &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>Two features are named &apos;{}&apos;.</source>
        <translation>Dos entidades se llaman &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>Two interpretations are named &apos;{}&apos;.</source>
        <translation>Dos interpretaciones se llaman &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>Two published conceptual models, against 32 real heads.</source>
        <translation>Dos modelos conceptuales publicados, frente a 32 niveles reales.</translation>
    </message>
    <message>
        <source>Two thirds open</source>
        <translation>Dos tercios abiertos</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>Unconfined</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Unconfined flow needs a map of conductivity.</source>
        <translation>El flujo en acuífero libre necesita un mapa de conductividad.</translation>
    </message>
    <message>
        <source>Unconfined flow needs the aquifer&apos;s bottom.</source>
        <translation>El flujo en acuífero libre necesita la base del acuífero.</translation>
    </message>
    <message>
        <source>Understood in &apos;{}&apos;, but not part of the field: {}.</source>
        <translation>Entendido en &apos;{}&apos;, pero no forma parte del campo: {}.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Unit of heads</source>
        <translation>Unidad de los niveles</translation>
    </message>
    <message>
        <source>Unknown key &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>Clave desconocida &apos;{}&apos;. ¿Quiso decir &apos;{}&apos;?</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>Estudio sin título</translation>
    </message>
    <message>
        <source>Use these images</source>
        <translation>Usar estas imágenes</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Values that vary</source>
        <translation>Valores variables</translation>
    </message>
    <message>
        <source>Variance removed</source>
        <translation>Varianza eliminada</translation>
    </message>
    <message>
        <source>Variance removed (%)</source>
        <translation>Varianza eliminada (%)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Views of the result</source>
        <translation>Vistas del resultado</translation>
    </message>
    <message>
        <source>Waiting for OPM Flow</source>
        <translation>Esperando a OPM Flow</translation>
    </message>
    <message>
        <source>Waiting for the service before attempt {}</source>
        <translation>Esperando al servicio antes del intento {}</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>Ponderando la evidencia</translation>
    </message>
    <message>
        <source>Weighing the whole prior</source>
        <translation>Ponderando toda la distribución a priori</translation>
    </message>
    <message>
        <source>Weighs the study&apos;s interpretations by how likely each makes the measurements.</source>
        <translation>Pondera las interpretaciones del estudio según lo probables que hace cada una las mediciones.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Weight without</source>
        <translation>Peso sin ella</translation>
    </message>
    <message>
        <source>Weight ± sampling error</source>
        <translation>Peso ± error muestral</translation>
    </message>
    <message>
        <source>Weights compare these interpretations with one another. They are not the chance that one is true.</source>
        <translation>Los pesos comparan estas interpretaciones entre sí. No son la probabilidad de que una sea cierta.</translation>
    </message>
    <message>
        <source>Weights under other assumptions</source>
        <translation>Pesos con otros supuestos</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Well I%1</source>
        <translation>Pozo I%1</translation>
    </message>
    <message>
        <source>Well I1 (Mt a year)</source>
        <translation>Pozo I1 (Mt/año)</translation>
    </message>
    <message>
        <source>Well network</source>
        <translation>Red de pozos</translation>
    </message>
    <message>
        <source>Well tests</source>
        <translation>Ensayos de pozo</translation>
    </message>
    <message>
        <source>Well {} has a depth to water, but not the elevation that it was measured from.</source>
        <translation>El pozo {} tiene profundidad del agua, pero no la cota desde la que se midió.</translation>
    </message>
    <message>
        <source>Well {} has its axes swapped: it is inside the site only with x and y exchanged.</source>
        <translation>El pozo {} tiene los ejes intercambiados: solo queda dentro del sitio si se permutan x e y.</translation>
    </message>
    <message>
        <source>Well {} has more than one elevation that its depth to water could be measured from. Say which in the heading, as in &apos;dtw (m btoc)&apos; or &apos;dtw (m bgs)&apos;.</source>
        <translation>El pozo {} tiene más de una cota desde la que pudo medirse la profundidad del agua. Indique cuál en el encabezado, como en &apos;dtw (m btoc)&apos; o &apos;dtw (m bgs)&apos;.</translation>
    </message>
    <message>
        <source>Well {} has no coordinates.</source>
        <translation>El pozo {} no tiene coordenadas.</translation>
    </message>
    <message>
        <source>Well {} is duplicated from row {} with another value. Remove one, or set reduce.</source>
        <translation>El pozo {} repite el de la fila {} con otro valor. Quite uno, o indique reduce.</translation>
    </message>
    <message>
        <source>Well {} is duplicated from row {}, and counts once.</source>
        <translation>El pozo {} repite el de la fila {} y cuenta una sola vez.</translation>
    </message>
    <message>
        <source>Well {} is duplicated: row {} puts it somewhere else.</source>
        <translation>El pozo {} está duplicado: la fila {} lo sitúa en otro lugar.</translation>
    </message>
    <message>
        <source>Well {} is excluded: {}</source>
        <translation>El pozo {} se excluye: {}</translation>
    </message>
    <message>
        <source>Well {} is in a part of the outline with no head control. Give that part a boundary, or exclude the well.</source>
        <translation>El pozo {} está en una parte del contorno sin control de nivel. Dé un borde a esa parte, o excluya el pozo.</translation>
    </message>
    <message>
        <source>Well {} is in longitude and latitude. Set crs = &quot;EPSG:4326&quot; for its table.</source>
        <translation>El pozo {} está en longitud y latitud. Ponga crs = &quot;EPSG:4326&quot; para su tabla.</translation>
    </message>
    <message>
        <source>Well {} lies {} m outside the site. Mend its coordinates, or exclude it with a reason.</source>
        <translation>El pozo {} queda {} m fuera del sitio. Corrija sus coordenadas, o exclúyalo con un motivo.</translation>
    </message>
    <message>
        <source>Wells</source>
        <translation>Pozos</translation>
    </message>
    <message>
        <source>Wells from the clipboard</source>
        <translation>Pozos del portapapeles</translation>
    </message>
    <message>
        <source>Wells {} and {} are at the same place, and both count.</source>
        <translation>Los pozos {} y {} están en el mismo lugar, y cuentan los dos.</translation>
    </message>
    <message>
        <source>What &apos;{}&apos; says of recharge or leakage is not simulated. {}</source>
        <translation>Lo que &apos;{}&apos; dice de recarga o goteo no se simula. {}</translation>
    </message>
    <message>
        <source>What these wells can tell</source>
        <translation>Qué pueden decir estos pozos</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>Qué contiene «%1»</translation>
    </message>
    <message>
        <source>Where one more well would help</source>
        <translation>Dónde ayudaría un pozo más</translation>
    </message>
    <message>
        <source>Where one more well would help most: x = %1, y = %2</source>
        <translation>Dónde ayudaría más otro pozo: x = %1; y = %2</translation>
    </message>
    <message>
        <source>Where to monitor</source>
        <translation>Dónde monitorear</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <translation>A quién pertenece</translation>
    </message>
    <message>
        <source>Width (m)</source>
        <translation>Ancho (m)</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sin</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Work that was not saved</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Write down each view of a site. Stratarank tests them against the measured heads, and ranks them.</source>
        <translation>Escriba cada visión de un sitio. Stratarank las contrasta con los niveles medidos y las clasifica.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>XXH3 of the fields: %1</source>
        <translation>XXH3 de los campos: %1</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Year %1: %2 Mt injected, %3 mobile, %4 leaked above the target</source>
        <translation>Año %1: %2 Mt inyectadas, %3 móviles, %4 fugadas por encima del objetivo</translation>
    </message>
    <message>
        <source>Year {} is not a report time. Years count from the start of injection, and &apos;every_years&apos; is {}.</source>
        <translation>El año {} no es un tiempo de salida. Los años se cuentan desde el inicio de la inyección, y &apos;every_years&apos; es {}.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>[[column, row, x, y], …]</source>
        <translation>[[columna, fila, x, y], …]</translation>
    </message>
    <message>
        <source>a file, or draw it</source>
        <translation>un archivo, o dibújelo</translation>
    </message>
    <message>
        <source>a number, 5 to 7, or fitted</source>
        <translation>un número, 5 a 7, o ajustado</translation>
    </message>
    <message>
        <source>a scanned map</source>
        <translation>un mapa escaneado</translation>
    </message>
    <message>
        <source>a second table</source>
        <translation>una segunda tabla</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>aquifer</source>
        <translation>acuífero</translation>
    </message>
    <message>
        <source>as read</source>
        <translation>tal como se leyó</translation>
    </message>
    <message>
        <source>as the headings say, or m</source>
        <translation>según el encabezado, o m</translation>
    </message>
    <message>
        <source>as the texts call it</source>
        <translation>como la llaman los textos</translation>
    </message>
    <message>
        <source>attribute = value</source>
        <translation>atributo = valor</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>background</source>
        <translation>fondo</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>al lado</translation>
    </message>
    <message>
        <source>between</source>
        <translation>entre</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>case</source>
        <translation>caso</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>changed since the run</source>
        <translation>cambió después de la ejecución</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>canales</translation>
    </message>
    <message>
        <source>columns, rows</source>
        <translation>columnas, filas</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>conductivity</source>
        <translation>conductividad</translation>
    </message>
    <message>
        <source>conductivity (default)</source>
        <translation>conductividad (por defecto)</translation>
    </message>
    <message>
        <source>contradicted</source>
        <translation>contradicha</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>dañada</translation>
    </message>
    <message>
        <source>date</source>
        <translation>fecha</translation>
    </message>
    <message>
        <source>datum</source>
        <translation>datum</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidad</translation>
    </message>
    <message>
        <source>dmy</source>
        <translation>día, mes, año</translation>
    </message>
    <message>
        <source>domes</source>
        <translation>domos</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>dren</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>duplicada</translation>
    </message>
    <message>
        <source>each is one realisation</source>
        <translation>cada una es una realización</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>en todas partes</translation>
    </message>
    <message>
        <source>fans</source>
        <translation>abanicos</translation>
    </message>
    <message>
        <source>faults</source>
        <translation>fallas</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>ajustado</translation>
    </message>
    <message>
        <source>flux</source>
        <translation>caudal</translation>
    </message>
    <message>
        <source>for the reader</source>
        <translation>para el lector</translation>
    </message>
    <message>
        <source>fractures</source>
        <translation>fracturas</translation>
    </message>
    <message>
        <source>geometric</source>
        <translation>geométrica</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>terreno</translation>
    </message>
    <message>
        <source>harmonic</source>
        <translation>armónica</translation>
    </message>
    <message>
        <source>harmonic (default)</source>
        <translation>armónica (por defecto)</translation>
    </message>
    <message>
        <source>head</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>head = its heading; …</source>
        <translation>head = su encabezado; …</translation>
    </message>
    <message>
        <source>head dependent</source>
        <translation>flujo dependiente del nivel</translation>
    </message>
    <message>
        <source>if it is not drawn</source>
        <translation>si no se dibuja</translation>
    </message>
    <message>
        <source>if the heading has none</source>
        <translation>si el encabezado no la indica</translation>
    </message>
    <message>
        <source>in the unit of the heads</source>
        <translation>en la unidad de los niveles</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>interbeds</source>
        <translation>intercalaciones</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>intervalo</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>su nombre</translation>
    </message>
    <message>
        <source>its patterns may fall anywhere</source>
        <translation>sus patrones pueden caer en cualquier parte</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>última lectura</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>latitud</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>capas</translation>
    </message>
    <message>
        <source>leakage</source>
        <translation>goteo</translation>
    </message>
    <message>
        <source>lenses</source>
        <translation>lentes</translation>
    </message>
    <message>
        <source>log₁₀ of kv / kh</source>
        <translation>log₁₀ de kv / kh</translation>
    </message>
    <message>
        <source>log₁₀ range</source>
        <translation>Rango de log₁₀</translation>
    </message>
    <message>
        <source>log₁₀ value</source>
        <translation>Valor en log₁₀</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>m or ft</source>
        <translation>m o ft</translation>
    </message>
    <message>
        <source>m, ft or km</source>
        <translation>m, ft o km</translation>
    </message>
    <message>
        <source>map</source>
        <translation>planta</translation>
    </message>
    <message>
        <source>map (default)</source>
        <translation>planta (por defecto)</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>margen</translation>
    </message>
    <message>
        <source>mdy</source>
        <translation>mes, día, año</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>measuring point</source>
        <translation>punto de medida</translation>
    </message>
    <message>
        <source>median</source>
        <translation>mediana</translation>
    </message>
    <message>
        <source>median (default)</source>
        <translation>mediana (por defecto)</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>near</source>
        <translation>cerca</translation>
    </message>
    <message>
        <source>never perched</source>
        <translation>nunca colgado</translation>
    </message>
    <message>
        <source>never saved; from the environment if empty</source>
        <translation>nunca se guarda; si está vacía, se toma del entorno</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>adimensional</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>not</source>
        <translation>no</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>no leído</translation>
    </message>
    <message>
        <source>of this site: its bodies stay in place</source>
        <translation>de este sitio: sus cuerpos no se mueven</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>artículo</translation>
    </message>
    <message>
        <source>patches</source>
        <translation>parches</translation>
    </message>
    <message>
        <source>pixels; automatic</source>
        <translation>píxeles; automático</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>preset: %1; seed: %2; realisations: %3; grid: %4 × %5, %6 active; trained on the %7 with %8 threads</source>
        <translation>modo: %1; semilla: %2; realizaciones: %3; malla: %4 × %5, %6 activas; entrenado en %7 con %8 hilos</translation>
    </message>
    <message>
        <source>pumping</source>
        <translation>bombeo</translation>
    </message>
    <message>
        <source>quick</source>
        <translation>rápido</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>puesto %1</translation>
    </message>
    <message>
        <source>recharge</source>
        <translation>recarga</translation>
    </message>
    <message>
        <source>river</source>
        <translation>río</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ejecución</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>rejilla</translation>
    </message>
    <message>
        <source>section</source>
        <translation>corte</translation>
    </message>
    <message>
        <source>sigma</source>
        <translation>sigma</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>estándar</translation>
    </message>
    <message>
        <source>stated leakage {}</source>
        <translation>goteo del texto {}</translation>
    </message>
    <message>
        <source>stated recharge {}</source>
        <translation>recarga del texto {}</translation>
    </message>
    <message>
        <source>stickup</source>
        <translation>altura del brocal</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>such as 0.1 m3/s</source>
        <translation>p. ej. 0.1 m3/s</translation>
    </message>
    <message>
        <source>such as 0.1 to 10 m/d</source>
        <translation>p. ej. 0.1 a 10 m/d</translation>
    </message>
    <message>
        <source>such as 0.5 m3/s; a loss is negative</source>
        <translation>p. ej. 0.5 m3/s; una pérdida es negativa</translation>
    </message>
    <message>
        <source>such as 10 to 30 m</source>
        <translation>p. ej. 10 a 30 m</translation>
    </message>
    <message>
        <source>such as 1e-4 1/d</source>
        <translation>p. ej. 1e-4 1/d</translation>
    </message>
    <message>
        <source>such as 50 to 200 mm/yr</source>
        <translation>p. ej. 50 a 200 mm/yr</translation>
    </message>
    <message>
        <source>such as 500 m3/d</source>
        <translation>p. ej. 500 m3/d</translation>
    </message>
    <message>
        <source>such as 500 m3/d; 0 for none</source>
        <translation>p. ej. 500 m3/d; 0 si no hay</translation>
    </message>
    <message>
        <source>such as EPSG:26913</source>
        <translation>p. ej. EPSG:26913</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>respaldada</translation>
    </message>
    <message>
        <source>the file&apos;s</source>
        <translation>el del archivo</translation>
    </message>
    <message>
        <source>the site&apos;s</source>
        <translation>el del sitio</translation>
    </message>
    <message>
        <source>the study, as it would be saved</source>
        <translation>el estudio, tal como se guardaría</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>toward</source>
        <translation>hacia</translation>
    </message>
    <message>
        <source>transmissivity</source>
        <translation>transmisividad</translation>
    </message>
    <message>
        <source>trend</source>
        <translation>tendencia</translation>
    </message>
    <message>
        <source>understood, but not part of the field</source>
        <translation>entendido, pero no es parte del campo</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidad</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>sin comprobar</translation>
    </message>
    <message>
        <source>used</source>
        <translation>usado</translation>
    </message>
    <message>
        <source>valleys</source>
        <translation>valles</translation>
    </message>
    <message>
        <source>well = reason; …</source>
        <translation>pozo = motivo; …</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>width, height; as large as the site</source>
        <translation>ancho, alto; tan grande como el sitio</translation>
    </message>
    <message>
        <source>x, y in the outline image</source>
        <translation>x, y en la imagen del contorno</translation>
    </message>
    <message>
        <source>x, y, or a feature</source>
        <translation>x, y, o una entidad</translation>
    </message>
    <message>
        <source>xmin, ymin, xmax, ymax</source>
        <translation>xmín, ymín, xmáx, ymáx</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>zona</translation>
    </message>
    <message>
        <source>{0} misses held-out wells by {2} {1}, and kriging by only {3} {1}.</source>
        <translation>{0} yerra en los pozos excluidos por {2} {1}, y el kriging por solo {3} {1}.</translation>
    </message>
    <message>
        <source>{} MPa is far from the initial pressure at this depth, {} MPa. Is the unit right?</source>
        <translation>{} MPa dista mucho de la presión inicial a esta profundidad, {} MPa. ¿Es correcta la unidad?</translation>
    </message>
    <message>
        <source>{} answered with status {}. {}</source>
        <translation>{} respondió con el estado {}. {}</translation>
    </message>
    <message>
        <source>{} cells are dry. MODFLOW switches such cells off, so its heads will differ near them.</source>
        <translation>Hay {} celdas secas. MODFLOW desactiva esas celdas, así que sus niveles diferirán cerca de ellas.</translation>
    </message>
    <message>
        <source>{} did not accept the key.</source>
        <translation>{} no aceptó la clave.</translation>
    </message>
    <message>
        <source>{} does better than random fields, but has no rival to be compared with.</source>
        <translation>{} supera a los campos aleatorios, pero no tiene rival con que compararse.</translation>
    </message>
    <message>
        <source>{} has a weight of {}, and clearly wins {} of the {} cases.</source>
        <translation>{} tiene un peso de {} y gana con claridad {} de los {} casos.</translation>
    </message>
    <message>
        <source>{} has a weight of {}. Its lead survives resampling, the plausible sizes of model error and of contrast, and the loss of any one well.</source>
        <translation>{} tiene un peso de {}. Su ventaja resiste el remuestreo, los tamaños plausibles del error del modelo y del contraste, y la pérdida de cualquier pozo.</translation>
    </message>
    <message>
        <source>{} is rejected: {}.</source>
        <translation>{0} se rechaza: {1:term}.</translation>
    </message>
    <message>
        <source>{} leads with a weight of only {}.</source>
        <translation>{} va delante con un peso de solo {}.</translation>
    </message>
    <message>
        <source>{} m is in no monitored layer of well {}, which are at {} m. &apos;{}&apos; moves them.</source>
        <translation>{} m no está en ninguna capa monitoreada del pozo {}, que están a {} m. &apos;{}&apos; las desplaza.</translation>
    </message>
    <message>
        <source>{} needs a key. Type one, or set STRATARANK_API_KEY.</source>
        <translation>{} necesita una clave. Escriba una, o defina STRATARANK_API_KEY.</translation>
    </message>
    <message>
        <source>{} of the {} realisations of &apos;{}&apos; have dry cells.</source>
        <translation>{} de las {} realizaciones de &apos;{}&apos; tienen celdas secas.</translation>
    </message>
    <message>
        <source>{} of the {} realisations of &apos;{}&apos; have no steady state, and are left out.</source>
        <translation>{} de las {} realizaciones de &apos;{}&apos; no tienen estado estacionario y se omiten.</translation>
    </message>
    <message>
        <source>{} of {} runs failed, and were left out.</source>
        <translation>Fallaron {} de {} simulaciones, y se omitieron.</translation>
    </message>
    <message>
        <source>{} of {} runs failed. The first: {}</source>
        <translation>Fallaron {} de {} simulaciones. La primera: {}</translation>
    </message>
    <message>
        <source>{}: drawing the ensemble</source>
        <translation>{}: generando el conjunto</translation>
    </message>
    <message>
        <source>{}: it offsets the beds.</source>
        <translation>{}: desplaza los estratos.</translation>
    </message>
    <message>
        <source>{}: it thins.</source>
        <translation>{}: se adelgaza.</translation>
    </message>
    <message>
        <source>{}: measuring the decoder&apos;s error</source>
        <translation>{}: midiendo el error del decodificador</translation>
    </message>
    <message>
        <source>{}: simulating flow</source>
        <translation>{}: simulando el flujo</translation>
    </message>
    <message>
        <source>{}: simulating other contrasts</source>
        <translation>{}: simulando otros contrastes</translation>
    </message>
    <message>
        <source>{}: simulating the baseline</source>
        <translation>{}: simulando la referencia</translation>
    </message>
    <message>
        <source>{}: simulating unwritten heterogeneity</source>
        <translation>{}: simulando la heterogeneidad no descrita</translation>
    </message>
    <message>
        <source>{}: solving the inferred fields</source>
        <translation>{}: resolviendo los campos inferidos</translation>
    </message>
    <message>
        <source>{}: testing its claims and wordings</source>
        <translation>{}: probando sus afirmaciones y redacciones</translation>
    </message>
    <message>
        <source>{}: training the VAE</source>
        <translation>{}: entrenando el VAE</translation>
    </message>
    <message>
        <source>{}: training the inverse network</source>
        <translation>{}: entrenando la red inversa</translation>
    </message>
    <message>
        <source>{}: weighing the evidence</source>
        <translation>{}: ponderando la evidencia</translation>
    </message>
    <message>
        <source>“%1” has %2 usable images from this model. Each further one is a request to %3, with the outline and the prompt, and may cost money.</source>
        <translation>«%1» tiene %2 imágenes utilizables de este modelo. Cada una más es una solicitud a %3, con el contorno y la instrucción, y puede costar dinero.</translation>
    </message>
    <message>
        <source>“%1” was changed meanwhile, so the study is left as it is.</source>
        <translation>«%1» cambió entretanto, así que el estudio se deja como está.</translation>
    </message>
    <message>
        <source>“%1” was read as: %2.</source>
        <translation>«%1» se leyó como: %2.</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… y %1 más.</translation>
    </message>
    <message>
        <source>⚠ Out of date: the study has changed. Run does only what the change needs.</source>
        <translation>⚠ Desactualizado: el estudio ha cambiado. Ejecutar hace solo lo que el cambio requiere.</translation>
    </message>
    <message>
        <source>⚠ unexplained, set aside</source>
        <translation>⚠ sin explicar, apartado</translation>
    </message>
</context>
</TS>
