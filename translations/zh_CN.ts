<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Stratarank</name>
    <message>
        <source>%1 (%2 only)</source>
        <translation>%1（仅 %2）</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>%1 chains made %2 iterations each. The mean squared misfit is %3; about 1 is expected.</source>
        <translation>%1 条链各迭代了 %2 次。均方拟合误差为 %3，期望值约为 1。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 取 %2 至 %3</translation>
    </message>
    <message>
        <source>%1 heads, from %2 to %3 m.</source>
        <translation>%1 个水头，从 %2 到 %3 m。</translation>
    </message>
    <message>
        <source>%1 of %2 images are here.</source>
        <translation>已有 %1 张图像，共需 %2 张。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个点</translation>
    </message>
    <message>
        <source>%1 realisations from the images in “%2”.</source>
        <translation>由“%2”中的图像得到 %1 个实现。</translation>
    </message>
    <message>
        <source>%1 realisations from the picture “%2”.</source>
        <translation>由图片“%2”得到 %1 个实现。</translation>
    </message>
    <message>
        <source>%1 times the decades</source>
        <translation>数量级跨度的 %1 倍</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1% of the spread of heads</source>
        <translation>水头离散度的 %1%</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，剩余 %2</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 left</source>
        <translation>%1：剩余 %2</translation>
    </message>
    <message>
        <source>%1: the VAE learns the ensemble</source>
        <translation>%1：VAE 正在学习集合</translation>
    </message>
    <message>
        <source>%1: the inverse network learns to read heads</source>
        <translation>%1：反演网络正在学习解读水头</translation>
    </message>
    <message>
        <source>&amp;Close study</source>
        <translation>关闭研究(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Interpretations</source>
        <translation>解释(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste wells</source>
        <translation>粘贴井(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>结果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run or resume</source>
        <translation>运行或继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>场地(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop and keep</source>
        <translation>停止并保留(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&apos;cells&apos; must exceed &apos;target_cells&apos; by at least 2 each way.</source>
        <translation>“cells”在每个方向上必须比“target_cells”至少多 2。</translation>
    </message>
    <message>
        <source>&apos;grid&apos; is [columns, rows], in whole numbers.</source>
        <translation>“grid”应为 [列数, 行数]，取整数。</translation>
    </message>
    <message>
        <source>&apos;irreducible_brine&apos; and &apos;residual_co2&apos; must not add up to more than 0.95.</source>
        <translation>“irreducible_brine”与“residual_co2”之和不得超过 0.95。</translation>
    </message>
    <message>
        <source>&apos;log10_k&apos; is the logarithm of a conductivity in m/s, as in [-5, -3].</source>
        <translation>“log10_k”是渗透系数（m/s）的对数，例如 [-5, -3]。</translation>
    </message>
    <message>
        <source>&apos;log10_range&apos; is two different logarithms, as in [-8, -3].</source>
        <translation>“log10_range”是两个不同的对数值，例如 [-8, -3]。</translation>
    </message>
    <message>
        <source>&apos;period&apos; is a first and a last day: [2006-10-01, 2006-10-31].</source>
        <translation>“period”是起止日期：[2006-10-01, 2006-10-31]。</translation>
    </message>
    <message>
        <source>&apos;target_cells&apos; must leave at least 3 columns beside those of the faults.</source>
        <translation>除断层所在的列外，“target_cells”必须至少留出 3 列。</translation>
    </message>
    <message>
        <source>&apos;training_image_size&apos; is a width and a height above zero.</source>
        <translation>“training_image_size”是大于零的宽度和高度。</translation>
    </message>
    <message>
        <source>&apos;words&apos; must be a piece of the text.</source>
        <translation>“words”必须是文本中的一段。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be a list of tables, as in [[{0}]].</source>
        <translation>“{0}”必须是表的列表，例如 [[{0}]]。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be a table, as in [{0}].</source>
        <translation>“{0}”必须是表，例如 [{0}]。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; yield the same scene, and differ only in their flow models.</source>
        <translation>“{}”与“{}”得到相同的场景，仅水流模型不同。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; yield the same scene, so no observation can tell them apart.</source>
        <translation>“{}”与“{}”得到相同的场景，任何观测都无法区分它们。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has a weight above {}, even less twice its sampling error.</source>
        <translation>“{}”的权重即使减去两倍抽样误差，仍高于 {}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has more than {} words.</source>
        <translation>“{}”超过 {} 个词。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no text to draw.</source>
        <translation>“{}”没有可供绘图的文本。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has only {} realisations, and so small an ensemble tends to lose to a large one.</source>
        <translation>“{}”只有 {} 个实现，这么小的集合往往会输给大的集合。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in column &apos;{}&apos; is not a number.</source>
        <translation>“{1}”列中的“{0}”不是数字。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in column &apos;{}&apos; may have a decimal comma or a thousands separator. Set decimal to &quot;comma&quot; or &quot;point&quot;.</source>
        <translation>“{1}”列中的“{0}”可能含小数逗号或千位分隔符。请将 decimal 设为 &quot;comma&quot; 或 &quot;point&quot;。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is [xmin, ymin, xmax, ymax], each min below its max.</source>
        <translation>“{}”应为 [xmin, ymin, xmax, ymax]，且最小值小于最大值。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a summary and not a well, and is left out.</source>
        <translation>“{}”是汇总行而不是井，已略去。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is far below &apos;{}&apos;, and may be an elevation or a depth. Head it &apos;head&apos; or &apos;depth to water&apos;, or name it with columns.</source>
        <translation>“{}”远低于“{}”，可能是高程，也可能是埋深。请将表头改为“head”或“depth to water”，或用 columns 指定。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing.</source>
        <translation>缺少“{}”。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a date with a year of four digits, such as 2006-10-26.</source>
        <translation>“{}”不是年份为四位数的日期，例如 2006-10-26。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a known coordinate system. Give a code such as EPSG:26913.</source>
        <translation>“{}”不是已知的坐标系。请给出代码，例如 EPSG:26913。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a known unit like {}.</source>
        <translation>“{0}”不是与 {1:term} 同类的已知单位。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not monitoring well 1 or 2.</source>
        <translation>“{}”不是 1 号或 2 号监测井。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is per metre of a line, per point, or per square metre of a zone. Here it is a number in {}, one with a unit like that, or a range [low, high].</source>
        <translation>“{}”按每米线长、每个点或每平方米区域计。此处应为以 {} 为单位的数、带同类单位的数，或范围 [下限, 上限]。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is too large to be in metres and seconds. Set unit.</source>
        <translation>“{}”的值过大，不可能以米和秒为单位。请设置 unit。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; keeps {} of its drawn images, and needs at least {}.</source>
        <translation>“{}”保留了 {} 张生成的图像，至少需要 {} 张。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; leads, but its weight is not surely above {}.</source>
        <translation>“{}”领先，但不能确定其权重高于 {}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lies outside the target.</source>
        <translation>“{}”位于目标区之外。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a box or the name of a feature.</source>
        <translation>“{}”必须是矩形框或要素的名称。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a box within the extent.</source>
        <translation>“{}”必须是范围之内的矩形框。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list of {} numbers.</source>
        <translation>“{}”必须是 {} 个数的列表。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number and a unit, as in &apos;0.9144 m&apos;.</source>
        <translation>&apos;{}&apos; 必须是数字加单位，如 &apos;0.9144 m&apos;。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, a number with a unit like {}, a range [low, high] of either, or &quot;fitted&quot;.</source>
        <translation>“{0}”必须是数、带有 {1:term} 之类单位的数、它们的范围 [下限, 上限]，或 &quot;fitted&quot;（拟合）。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, a number with a unit like {}, or a range [low, high] of either.</source>
        <translation>“{0}”必须是数、带有 {1:term} 之类单位的数，或它们的范围 [下限, 上限]。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, or two.</source>
        <translation>“{}”必须是一个或两个数。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number.</source>
        <translation>“{}”必须是数。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a point [x, y], or a list of points.</source>
        <translation>“{}”必须是点 [x, y] 或点的列表。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a whole number.</source>
        <translation>“{}”必须是整数。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be above zero in every cell.</source>
        <translation>“{}”在每个单元中都必须大于零。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be above zero.</source>
        <translation>“{}”必须大于零。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be between {} and {}.</source>
        <translation>“{}”必须在 {} 与 {} 之间。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be one number.</source>
        <translation>“{}”必须是单个数。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be one of: {}.</source>
        <translation>“{}”必须是以下之一：{}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be text, in quotation marks.</source>
        <translation>“{}”必须是加引号的文本。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be text, or a list of texts.</source>
        <translation>“{}”必须是文本或文本列表。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be true or false.</source>
        <translation>“{}”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must give the lower value first.</source>
        <translation>“{}”必须先给出较小的值。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must lie between {} and {}.</source>
        <translation>“{}”必须在 {} 与 {} 之间。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must lie within the study&apos;s prior, from {} to {}.</source>
        <translation>“{}”必须在研究的先验范围内，即 {} 至 {}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must name a feature or an earlier element: {}.</source>
        <translation>“{}”必须是某个要素或前面某个元素的名称：{}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs a unit, and nothing else: {}.</source>
        <translation>“{}”需要注明单位，且不能附带其他内容：{}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; states no unit, and others are not in metres. Set unit.</source>
        <translation>“{}”未注明单位，而其他列的单位不是米。请设置 unit。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; uses {} of the {} images drawn by {}, in {} crops each.</source>
        <translation>“{0}”使用了 {3} 生成的 {2} 张图像中的 {1} 张，每张裁出 {4} 幅。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; was read by a language model ({}). Check its scene.</source>
        <translation>“{}”由语言模型（{}）解读。请检查其场景。</translation>
    </message>
    <message>
        <source>, height × %1</source>
        <translation>，高度 × %1</translation>
    </message>
    <message>
        <source>-11 to -2: typical values</source>
        <translation>-11 至 -2：典型值</translation>
    </message>
    <message>
        <source>-999, -9999</source>
        <translation>-999, -9999</translation>
    </message>
    <message>
        <source>0.5, in log₁₀</source>
        <translation>0.5，以 log₁₀ 计</translation>
    </message>
    <message>
        <source>100 mm/yr is 3.2e-9; a loss is negative</source>
        <translation>100 mm/yr 即 3.2e-9；损失为负</translation>
    </message>
    <message>
        <source>2006-10-01 to 2006-10-31</source>
        <translation>2006-10-01 至 2006-10-31</translation>
    </message>
    <message>
        <source>; place (%1)</source>
        <translation>；位置（%1）</translation>
    </message>
    <message>
        <source>A Gemini model&apos;s name has only letters, digits, &apos;-&apos;, &apos;.&apos; and &apos;_&apos;.</source>
        <translation>Gemini 模型的名称只含字母、数字、“-”、“.”和“_”。</translation>
    </message>
    <message>
        <source>A bare number is in m/s. Give the unit, as in &quot;25 mm/yr&quot;.</source>
        <translation>不带单位的数按 m/s 计。请给出单位，例如 &quot;25 mm/yr&quot;。</translation>
    </message>
    <message>
        <source>A block held out</source>
        <translation>留出一个区块</translation>
    </message>
    <message>
        <source>A boundary needs a head or a flux.</source>
        <translation>边界需要给定水头或流量。</translation>
    </message>
    <message>
        <source>A cell must be at least ten times as long as the wells&apos; radius.</source>
        <translation>单元的长度至少应为井半径的十倍。</translation>
    </message>
    <message>
        <source>A claim is supported or contradicted if it changes the odds on its interpretation threefold, and the same way in every resampling.</source>
        <translation>若某论断使其解释的胜算改变三倍，且每次重抽样的方向都一致，则该论断得到支持或被否定。</translation>
    </message>
    <message>
        <source>A count of points should stand here.</source>
        <translation>此处应为点的个数。</translation>
    </message>
    <message>
        <source>A covariance is not positive definite.</source>
        <translation>有协方差矩阵不是正定的。</translation>
    </message>
    <message>
        <source>A deck&apos;s wells must lie below its top layer.</source>
        <translation>输入文件中的井必须位于顶层之下。</translation>
    </message>
    <message>
        <source>A feature needs one of: file, polygon, line, points, region.</source>
        <translation>要素需要以下之一：file、polygon、line、points、region。</translation>
    </message>
    <message>
        <source>A flux takes no conductance.</source>
        <translation>给定流量时不需要传导系数。</translation>
    </message>
    <message>
        <source>A grid of {} x {} is past the limit of {} cells, or of {} active ones.</source>
        <translation>{} x {} 的网格超出了 {} 个单元或 {} 个活动单元的上限。</translation>
    </message>
    <message>
        <source>A key is not sent unencrypted to {}. Use https, or no key.</source>
        <translation>不会以未加密方式向 {} 发送密钥。请使用 https，或不用密钥。</translation>
    </message>
    <message>
        <source>A line needs two points.</source>
        <translation>一条线需要两个点。</translation>
    </message>
    <message>
        <source>A monitoring table needs the columns well, year and depth, and saturation or pressure with its unit, such as &apos;pressure (MPa)&apos;.</source>
        <translation>监测表需要 well、year 和 depth 列，以及 saturation 列或带单位的 pressure 列，例如“pressure (MPa)”。</translation>
    </message>
    <message>
        <source>A picture can be the outline, but not a feature.</source>
        <translation>图片可以作为轮廓，但不能作为要素。</translation>
    </message>
    <message>
        <source>A polygon needs three points.</source>
        <translation>多边形需要三个点。</translation>
    </message>
    <message>
        <source>A ranking needs at least two [[interpretation]] tables.</source>
        <translation>排序至少需要两个 [[interpretation]] 表。</translation>
    </message>
    <message>
        <source>A ranking needs at least {} wells with a head.</source>
        <translation>排序至少需要 {} 口有水头的井。</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .pdf or .html.</source>
        <translation>报告的文件名须以 .pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .pdf, .html or .csv.</source>
        <translation>报告的文件名应以 .pdf、.html 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>A saturation of {} is not a fraction. Is its heading missing a &apos;%&apos;?</source>
        <translation>饱和度 {} 不在 0 与 1 之间。列标题是否漏了“%”？</translation>
    </message>
    <message>
        <source>A step is up or down.</source>
        <translation>阶跃应为 up 或 down。</translation>
    </message>
    <message>
        <source>A stored result lacks &apos;{}&apos;, or has it in another shape. Delete the study&apos;s folder of results, and run it again.</source>
        <translation>存储的结果缺少“{}”，或其维度不符。请删除该研究的结果文件夹并重新运行。</translation>
    </message>
    <message>
        <source>A training image must have no transparent parts.</source>
        <translation>训练图像不得有透明部分。</translation>
    </message>
    <message>
        <source>A transformer with %1 weights has learnt from %2 runs on %3 cells.</source>
        <translation>含 %1 个权重的 Transformer 已从 %3 个单元上的 %2 次模拟中学习。</translation>
    </message>
    <message>
        <source>A wording is longer than the limit of {} characters.</source>
        <translation>有一种表述超出了 {} 个字符的上限。</translation>
    </message>
    <message>
        <source>A zone must be a feature of polygons.</source>
        <translation>区域必须是多边形要素。</translation>
    </message>
    <message>
        <source>AUTOMATIC1111-style</source>
        <translation>AUTOMATIC1111 式</translation>
    </message>
    <message>
        <source>AVX2 and FMA</source>
        <translation>AVX2 和 FMA</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add an interpretation</source>
        <translation>添加解释</translation>
    </message>
    <message>
        <source>Add control point</source>
        <translation>添加控制点</translation>
    </message>
    <message>
        <source>Add to the site</source>
        <translation>添加到场地</translation>
    </message>
    <message>
        <source>Added to the rest</source>
        <translation>叠加到其余部分</translation>
    </message>
    <message>
        <source>Added under “Other wordings”: %1. Check that each means the same as the text.</source>
        <translation>已在“其他表述”下添加 %1 条。请检查每一条是否与文本含义相同。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>All %1 cases (maps of the first)</source>
        <translation>全部 %1 个工况（地图为第一个）</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>All open</source>
        <translation>全部射开</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>沿</translation>
    </message>
    <message>
        <source>An earlier row has this well, depth and year.</source>
        <translation>前面已有一行的井、深度和年份与此相同。</translation>
    </message>
    <message>
        <source>An extraction is positive. Use injection for signed rates.</source>
        <translation>抽水量为正值。带符号的流量请用 injection。</translation>
    </message>
    <message>
        <source>An interpretation needs a text or a folder of images, or else a training image or a sketch: one of the four.</source>
        <translation>解释需要文本、图像文件夹、训练图像或草图，四者取其一。</translation>
    </message>
    <message>
        <source>An original beside its reconstruction</source>
        <translation>原图及其重建</translation>
    </message>
    <message>
        <source>An outline needs a polygon or a closed line.</source>
        <translation>轮廓需要多边形或闭合线。</translation>
    </message>
    <message>
        <source>An x and a y, with decimal points, should stand here.</source>
        <translation>此处应为使用小数点的 x 和 y。</translation>
    </message>
    <message>
        <source>And</source>
        <translation>以及</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Anisotropy</source>
        <translation>各向异性</translation>
    </message>
    <message>
        <source>Appendix: the paper&apos;s score</source>
        <translation>附录：论文的评分</translation>
    </message>
    <message>
        <source>Arrows move the map, finely with Shift; + and − zoom; Page Up and Page Down pick wells.</source>
        <translation>方向键移动地图，按住 Shift 微调；+ 和 − 缩放；Page Up 和 Page Down 选井。</translation>
    </message>
    <message>
        <source>Assimilate the measurements</source>
        <translation>同化测量数据</translation>
    </message>
    <message>
        <source>Assimilating synthetic truths</source>
        <translation>正在同化合成真值</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Autosave failed: {}</source>
        <translation>自动保存失败：{}</translation>
    </message>
    <message>
        <source>Azimuth (°)</source>
        <translation>方位角（°）</translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation>恢复为文本</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>基准算例</translation>
    </message>
    <message>
        <source>Bed depth</source>
        <translation>河床深度</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Begin with Import wells, or drop a well table or a map here.</source>
        <translation>请先导入井，或将井表或地图拖放到此处。</translation>
    </message>
    <message>
        <source>Best schedule</source>
        <translation>最优注入计划</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底板</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>By these wells</source>
        <translation>据这些井</translation>
    </message>
    <message>
        <source>CO₂ saturation</source>
        <translation>CO₂ 饱和度</translation>
    </message>
    <message>
        <source>CO₂ storage</source>
        <translation>CO₂ 封存</translation>
    </message>
    <message>
        <source>Cannot start {}: {}</source>
        <translation>无法启动 {}：{}</translation>
    </message>
    <message>
        <source>Cannot write {}: {}</source>
        <translation>无法写入 {}：{}</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工况</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>工况 %1</translation>
    </message>
    <message>
        <source>Case &apos;{}&apos; has fewer than {} wells with a head.</source>
        <translation>工况“{}”中有水头的井少于 {} 口。</translation>
    </message>
    <message>
        <source>Case {}: {}</source>
        <translation>工况 {}：{}</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>工况数</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元大小</translation>
    </message>
    <message>
        <source>Change whose it is</source>
        <translation>更改归属</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Changing along the line</source>
        <translation>沿线变化</translation>
    </message>
    <message>
        <source>Check what each column holds.</source>
        <translation>请核对每一列的内容。</translation>
    </message>
    <message>
        <source>Checking the best schedule</source>
        <translation>正在检验最优注入计划</translation>
    </message>
    <message>
        <source>Checking the present schedule</source>
        <translation>正在检验当前注入计划</translation>
    </message>
    <message>
        <source>Checking the surrogate near the posterior</source>
        <translation>正在后验附近检验代理模型</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>论断</translation>
    </message>
    <message>
        <source>Clear the box of any with lettering, a legend or the wrong geology.</source>
        <translation>请取消勾选带文字、图例或地质有误的图像。</translation>
    </message>
    <message>
        <source>Click a point of the picture whose coordinates you know. Two place the picture; three also correct its skew.</source>
        <translation>点击图片上已知坐标的点。两个点可定位图片，三个点还能校正倾斜。</translation>
    </message>
    <message>
        <source>Click each corner. Double-click or press Enter to finish, Backspace to take one back, Esc to cancel.</source>
        <translation>依次点击各顶点。双击或按 Enter 完成，按 Backspace 撤回一个，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click the two ends of a stretch of the edge where water enters or leaves.</source>
        <translation>点击有水流入或流出的那段边缘的两端。</translation>
    </message>
    <message>
        <source>Click to select, drag to pan, scroll to zoom. Drag a corner to move it, double-click an edge to add one, right-click to remove one.</source>
        <translation>点击选择，拖动平移，滚动缩放。拖动顶点可移动，双击边可添加顶点，右击可删除。</translation>
    </message>
    <message>
        <source>Click where the well is.</source>
        <translation>点击井所在的位置。</translation>
    </message>
    <message>
        <source>Close gaps up to</source>
        <translation>闭合缺口上限</translation>
    </message>
    <message>
        <source>Closed region at</source>
        <translation>闭合区域位于</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Comparing with OPM Flow on {} cells</source>
        <translation>正在 {} 个单元上与 OPM Flow 对比</translation>
    </message>
    <message>
        <source>Conductance</source>
        <translation>传导系数</translation>
    </message>
    <message>
        <source>Contours: %1 %2</source>
        <translation>等值线：%1 %2</translation>
    </message>
    <message>
        <source>Control point</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>Coordinates from</source>
        <translation>坐标来源</translation>
    </message>
    <message>
        <source>Coordinates from a second table…</source>
        <translation>从另一张表读取坐标…</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Cross-plots</source>
        <translation>交会图</translation>
    </message>
    <message>
        <source>Culebra Dolomite</source>
        <translation>Culebra 白云岩</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数符号</translation>
    </message>
    <message>
        <source>Default: grid = [{}, {}], with {} active cells.</source>
        <translation>默认：grid = [{}, {}]，有 {} 个活动单元。</translation>
    </message>
    <message>
        <source>Default: heads are fitted all round the edge.</source>
        <translation>默认：沿整个边缘拟合水头。</translation>
    </message>
    <message>
        <source>Default: heads are fitted at the two ends of the section.</source>
        <translation>默认：在剖面两端拟合水头。</translation>
    </message>
    <message>
        <source>Default: heads are measured to {} m. The model&apos;s own error is estimated.</source>
        <translation>默认：水头的测量误差为 {} m。模型自身的误差由估计得到。</translation>
    </message>
    <message>
        <source>Default: lengths are in metres.</source>
        <translation>默认：长度以米计。</translation>
    </message>
    <message>
        <source>Default: log10_range = [{}, {}], so rocks have their typical values.</source>
        <translation>默认：log10_range = [{}, {}]，即岩石取其典型值。</translation>
    </message>
    <message>
        <source>Describe the ground in English, as you would in a report. For example: Gravel channels run north-south through silt. A sealing fault crosses the east of the site.</source>
        <translation>请像写报告那样用英语描述地质情况。例如：Gravel channels run north-south through silt. A sealing fault crosses the east of the site.</translation>
    </message>
    <message>
        <source>Deviation of ln k</source>
        <translation>ln k 的标准差</translation>
    </message>
    <message>
        <source>Dip to the east (°)</source>
        <translation>向东倾角（°）</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>距离（m）</translation>
    </message>
    <message>
        <source>Distributions over the cases</source>
        <translation>各工况的分布</translation>
    </message>
    <message>
        <source>Doubt removed (%)</source>
        <translation>消除的疑问（%）</translation>
    </message>
    <message>
        <source>Downthrown side (°)</source>
        <translation>下降盘方位（°）</translation>
    </message>
    <message>
        <source>Drag the lines. The curves are P10, P50 and P90 of the posterior, with the surrogate&apos;s error.</source>
        <translation>请拖动线条。曲线为后验的 P10、P50 和 P90，含代理模型误差。</translation>
    </message>
    <message>
        <source>Drag the lines. The curves are P10, P50 and P90 of the prior, with the surrogate&apos;s error.</source>
        <translation>请拖动线条。曲线为先验的 P10、P50 和 P90，含代理模型误差。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排水沟</translation>
    </message>
    <message>
        <source>Draw images</source>
        <translation>生成图像</translation>
    </message>
    <message>
        <source>Draw images…</source>
        <translation>生成图像…</translation>
    </message>
    <message>
        <source>Drawing images</source>
        <translation>正在生成图像</translation>
    </message>
    <message>
        <source>Drawn images</source>
        <translation>生成的图像</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Each claim, dropped in turn</source>
        <translation>逐一去掉每个论断</translation>
    </message>
    <message>
        <source>Each control point is [column, row, x, y].</source>
        <translation>每个控制点应为 [列, 行, x, y]。</translation>
    </message>
    <message>
        <source>Each element&apos;s &apos;words&apos; must be copied from the text, in its own language.</source>
        <translation>每个元素的“words”必须照原文语言从文本中抄录。</translation>
    </message>
    <message>
        <source>Each is judged alone, and differences of a few points are within the sampling error.</source>
        <translation>各位置单独评估，几个百分点的差异在抽样误差范围内。</translation>
    </message>
    <message>
        <source>Each side of the site must be between 1 mm and 100,000 km long.</source>
        <translation>场地每条边的长度必须在 1 mm 与 100000 km 之间。</translation>
    </message>
    <message>
        <source>East (km)</source>
        <translation>东向（km）</translation>
    </message>
    <message>
        <source>East (m)</source>
        <translation>东向（m）</translation>
    </message>
    <message>
        <source>Edge from</source>
        <translation>边缘起点</translation>
    </message>
    <message>
        <source>Edge to</source>
        <translation>边缘终点</translation>
    </message>
    <message>
        <source>Edge within</source>
        <translation>边缘位于</translation>
    </message>
    <message>
        <source>Edit the study</source>
        <translation>编辑研究</translation>
    </message>
    <message>
        <source>Edit the study…</source>
        <translation>编辑研究…</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Elevations are above different datums ({}), and were not converted.</source>
        <translation>高程基于不同的基准面（{}），未作换算。</translation>
    </message>
    <message>
        <source>Elongation</source>
        <translation>拉长比</translation>
    </message>
    <message>
        <source>End of stage %1 (year)</source>
        <translation>第 %1 阶段结束（年）</translation>
    </message>
    <message>
        <source>End point of CO₂ curve</source>
        <translation>CO₂ 相渗曲线端点</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Error at held-out wells</source>
        <translation>留出井的误差</translation>
    </message>
    <message>
        <source>Error at held-out wells (%1)</source>
        <translation>留出井的误差（%1）</translation>
    </message>
    <message>
        <source>Errors in head (%1)</source>
        <translation>水头误差（%1）</translation>
    </message>
    <message>
        <source>Even &apos;{}&apos; has a mean squared misfit of {}, which should be near 1.</source>
        <translation>即使是“{}”，均方拟合误差也达 {}，而该值应接近 1。</translation>
    </message>
    <message>
        <source>Everywhere else</source>
        <translation>其余各处</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Export &amp;MODFLOW 6 models…</source>
        <translation>导出 MODFLOW 6 模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Export &amp;figures (PNG, SVG)…</source>
        <translation>导出图件（PNG、SVG）(&amp;F)…</translation>
    </message>
    <message>
        <source>Export &amp;report…</source>
        <translation>导出报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Export f&amp;ields (GeoTIFF, VTK)…</source>
        <translation>导出场（GeoTIFF、VTK）(&amp;I)…</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Extraction</source>
        <translation>抽水量</translation>
    </message>
    <message>
        <source>Fault %1: log₁₀ k (md)</source>
        <translation>断层 %1：log₁₀ k（md）</translation>
    </message>
    <message>
        <source>Fault or contact</source>
        <translation>断层或界线</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>参数场</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Find where to monitor</source>
        <translation>寻找监测位置</translation>
    </message>
    <message>
        <source>Finding rocks that fit the measurements</source>
        <translation>正在寻找与测量数据相符的地质模型</translation>
    </message>
    <message>
        <source>Finds the rocks that agree with the study&apos;s monitoring table, and what they predict.</source>
        <translation>找出与研究的监测表相符的地质模型，并给出其预测。</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>参与拟合</translation>
    </message>
    <message>
        <source>Flat-lying</source>
        <translation>水平产出</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>水流</translation>
    </message>
    <message>
        <source>Flow (%1 only)</source>
        <translation>水流（仅 %1）</translation>
    </message>
    <message>
        <source>Flow settings of one interpretation</source>
        <translation>某个解释的水流设置</translation>
    </message>
    <message>
        <source>Fold height (m)</source>
        <translation>褶皱高度（m）</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>图像文件夹</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>褶皱数</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>沿着</translation>
    </message>
    <message>
        <source>Footprint 1, %</source>
        <translation>波及范围 1，%</translation>
    </message>
    <message>
        <source>Footprint 2, %</source>
        <translation>波及范围 2，%</translation>
    </message>
    <message>
        <source>Footprint of I%1 (km³)</source>
        <translation>I%1 波及范围（km³）</translation>
    </message>
    <message>
        <source>For every interpretation</source>
        <translation>用于所有解释</translation>
    </message>
    <message>
        <source>Forecast for the schedule</source>
        <translation>该注入计划的预测</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形态</translation>
    </message>
    <message>
        <source>From a raster…</source>
        <translation>取自栅格…</translation>
    </message>
    <message>
        <source>From a well table and two paragraphs.</source>
        <translation>从一张井表和两段文字开始。</translation>
    </message>
    <message>
        <source>From an attribute of the feature</source>
        <translation>取自要素的属性</translation>
    </message>
    <message>
        <source>From the words</source>
        <translation>依据的文字</translation>
    </message>
    <message>
        <source>From: “%1”</source>
        <translation>依据：“%1”</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>Give &apos;{}&apos; or &apos;{}&apos;, not both.</source>
        <translation>请给出“{}”或“{}”，不要同时给出。</translation>
    </message>
    <message>
        <source>Give bottom or bed_depth, not both.</source>
        <translation>请给出 bottom 或 bed_depth，不要同时给出。</translation>
    </message>
    <message>
        <source>Give grid or cell_size, not both.</source>
        <translation>请给出 grid 或 cell_size，不要同时给出。</translation>
    </message>
    <message>
        <source>Give one of: raster; attribute; start and end.</source>
        <translation>请给出以下之一：raster；attribute；start 和 end。</translation>
    </message>
    <message>
        <source>Give the reason for excluding {}.</source>
        <translation>请给出排除 {} 的理由。</translation>
    </message>
    <message>
        <source>Given flow</source>
        <translation>给定流量</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>水头</translation>
    </message>
    <message>
        <source>Head beyond</source>
        <translation>外侧水头</translation>
    </message>
    <message>
        <source>Head boundary</source>
        <translation>水头边界</translation>
    </message>
    <message>
        <source>Head unit</source>
        <translation>水头单位</translation>
    </message>
    <message>
        <source>Heads in %1. Under each interpretation: the observed head less its prediction from all the other wells.</source>
        <translation>水头单位为 %1。各解释之下为：观测水头减去由其余各井得到的预测值。</translation>
    </message>
    <message>
        <source>Held out: RMSE %1 %2</source>
        <translation>留出：RMSE %1 %2</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>How far the fields that honour the heads stray from the likeliest.</source>
        <translation>与水头相符的各个场偏离最可能场的程度。</translation>
    </message>
    <message>
        <source>How firm the ranking is</source>
        <translation>排序有多可靠</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>解读结果</translation>
    </message>
    <message>
        <source>How much of the variance of the final mobile mass, leaked mass and footprints a new well would remove, if it were read from year %1 to %2. Dashes are faults.</source>
        <translation>若从第 %1 年到第 %2 年读取一口新井的数据，最终可动质量、泄漏质量和波及范围的方差可减少多少。虚线为断层。</translation>
    </message>
    <message>
        <source>How much work to do</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>How the wells share the total rate in each stage.</source>
        <translation>各阶段总注入速率在井间的分配。</translation>
    </message>
    <message>
        <source>I1 in stage %1 (Mt a year)</source>
        <translation>第 %1 阶段的 I1（Mt/年）</translation>
    </message>
    <message>
        <source>Images are not written through a link, which could lead out of the study&apos;s folder.</source>
        <translation>不会通过链接写入图像，因为链接可能指向研究文件夹之外。</translation>
    </message>
    <message>
        <source>Images in all</source>
        <translation>图像总数</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import wells</source>
        <translation>导入井</translation>
    </message>
    <message>
        <source>Import wells from %1</source>
        <translation>从 %1 导入井</translation>
    </message>
    <message>
        <source>Import wells…</source>
        <translation>导入井…</translation>
    </message>
    <message>
        <source>In %1 simulated trials, these wells put the true interpretation first %2 of the time, and give it a weight of at least %3 in %4. Half of the trials have heterogeneity that no text mentions.</source>
        <translation>在 %1 次模拟试验中，这些井有 %2 的情形把真实的解释排在第一，有 %4 的情形给它至少 %3 的权重。一半试验含有文本均未提及的非均质性。</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, the model invented these, and they are left out: &quot;{}&quot;.</source>
        <translation>在“{}”中，以下内容是模型编造的，已略去：“{}”。</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, these cite words that the text does not have: &quot;{}&quot;.</source>
        <translation>在“{}”中，以下内容引用了文本中没有的文字：“{}”。</translation>
    </message>
    <message>
        <source>In simulated trials these wells give the true one a clear weight {}% of the time, but these heads suit more than one.</source>
        <translation>在模拟试验中，这些井有 {}% 的情形能给真实的解释以明确的权重，但这些水头与不止一个解释相符。</translation>
    </message>
    <message>
        <source>In zone</source>
        <translation>所在区域</translation>
    </message>
    <message>
        <source>Inferred fields</source>
        <translation>推断的场</translation>
    </message>
    <message>
        <source>Inferred from its heads</source>
        <translation>由其水头推断</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Injected (Mt)</source>
        <translation>注入量（Mt）</translation>
    </message>
    <message>
        <source>Injected, %</source>
        <translation>注入量，%</translation>
    </message>
    <message>
        <source>Injection has ended by the last measurement, so nothing is left to plan.</source>
        <translation>最后一次测量时注入已经结束，没有可规划的内容。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>Interpretation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Interpretation (weight)</source>
        <translation>解释（权重）</translation>
    </message>
    <message>
        <source>Interpretations</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Irreducible brine</source>
        <translation>束缚水饱和度</translation>
    </message>
    <message>
        <source>It has no file yet.</source>
        <translation>尚未存为文件。</translation>
    </message>
    <message>
        <source>It holds only a link to one.</source>
        <translation>其中只有图像的链接。</translation>
    </message>
    <message>
        <source>Its errors are against the simulator on this grid. Those of the grid itself are not included in any result.</source>
        <translation>其误差是相对于此网格上的模拟器而言的。任何结果都不包含网格本身的误差。</translation>
    </message>
    <message>
        <source>Its own {}.</source>
        <translation>其自有的{0:term}。</translation>
    </message>
    <message>
        <source>Its own {}: {}.</source>
        <translation>其自有的{0:term}：{1}。</translation>
    </message>
    <message>
        <source>Its size on the ground</source>
        <translation>实地尺寸</translation>
    </message>
    <message>
        <source>Johansen-style section</source>
        <translation>Johansen 式剖面</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Key to the maps</source>
        <translation>地图图例</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Kriging</source>
        <translation>克里金</translation>
    </message>
    <message>
        <source>Kriging, for comparison</source>
        <translation>克里金（作为对比）</translation>
    </message>
    <message>
        <source>Ky / Kx; 1</source>
        <translation>Ky / Kx；1</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>Language model…</source>
        <translation>语言模型…</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>越流</translation>
    </message>
    <message>
        <source>Leakance</source>
        <translation>越流系数</translation>
    </message>
    <message>
        <source>Leaked above the target (Mt)</source>
        <translation>目标层上方泄漏量（Mt）</translation>
    </message>
    <message>
        <source>Left out, in other aquifers: {}.</source>
        <translation>因位于其他含水层而略去：{}。</translation>
    </message>
    <message>
        <source>Left out, with no value in the period: {}.</source>
        <translation>因该时段内没有数值而略去：{}。</translation>
    </message>
    <message>
        <source>Left out, with no value: {}.</source>
        <translation>因没有数值而略去：{}。</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>长度（m）</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Lists and tables are nested deeper than the limit of {}.</source>
        <translation>列表和表的嵌套深度超过了上限 {}。</translation>
    </message>
    <message>
        <source>Log evidence</source>
        <translation>对数证据</translation>
    </message>
    <message>
        <source>Looks for the schedule that injects all the CO₂ and leaves least of it mobile, and checks it in the simulator.</source>
        <translation>寻找能注入全部 CO₂ 且使可动量最少的注入计划，并用模拟器检验。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Lowest third open</source>
        <translation>射开下部 1/3</translation>
    </message>
    <message>
        <source>MODFLOW has no geometric mean between cells, and will use the harmonic one.</source>
        <translation>MODFLOW 没有单元间的几何平均，将改用调和平均。</translation>
    </message>
    <message>
        <source>MPa, O%1, %2 down</source>
        <translation>MPa，O%1，距顶 %2</translation>
    </message>
    <message>
        <source>MPa, O%1, middle aquifer</source>
        <translation>MPa，O%1，中部含水层</translation>
    </message>
    <message>
        <source>MPa, O%1, upper aquifer</source>
        <translation>MPa，O%1，上部含水层</translation>
    </message>
    <message>
        <source>Map of the site</source>
        <translation>场地地图</translation>
    </message>
    <message>
        <source>Mean between cells</source>
        <translation>单元间平均</translation>
    </message>
    <message>
        <source>Mean of ln k (md)</source>
        <translation>ln k 的均值（md）</translation>
    </message>
    <message>
        <source>Mean pressure rise (MPa)</source>
        <translation>平均压力增量（MPa）</translation>
    </message>
    <message>
        <source>Measurement error</source>
        <translation>测量误差</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Misfit</source>
        <translation>拟合误差</translation>
    </message>
    <message>
        <source>Misfit and weight over the %1 cases.</source>
        <translation>%1 个工况的拟合误差与权重。</translation>
    </message>
    <message>
        <source>Mobile (Mt)</source>
        <translation>可动量（Mt）</translation>
    </message>
    <message>
        <source>Mobile, %</source>
        <translation>可动量，%</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model error</source>
        <translation>模型误差</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>更多工具</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Mt a year</source>
        <translation>Mt/年</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name the model that is to draw. The service&apos;s documentation lists its current ones.</source>
        <translation>请指定用于绘图的模型。该服务的文档列有现行的模型。</translation>
    </message>
    <message>
        <source>Networks train on the %1, with %2 threads. Each task&apos;s time is estimated on its own.</source>
        <translation>网络在 %1 上训练，使用 %2 个线程。每项任务的时间单独估计。</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>New well</source>
        <translation>新井</translation>
    </message>
    <message>
        <source>No better schedule was found. Keep the present one.</source>
        <translation>未找到更好的注入计划。请保持当前计划。</translation>
    </message>
    <message>
        <source>No closed region of the outline image holds this point.</source>
        <translation>轮廓图像中没有包含此点的闭合区域。</translation>
    </message>
    <message>
        <source>No feature is named &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>没有名为“{}”的要素。是否指“{}”？</translation>
    </message>
    <message>
        <source>No geology was found in a wording of &apos;{}&apos;: {}</source>
        <translation>在“{}”的一种表述中未找到地质内容：{}</translation>
    </message>
    <message>
        <source>No geology was found in the text of &apos;{}&apos;. Name a rock, a body such as a channel or a fault, or how conductive a part of the site is.</source>
        <translation>在“{}”的文本中未找到地质内容。请用英语写出一种岩石、河道或断层之类的地质体，或场地某部分的透水性。</translation>
    </message>
    <message>
        <source>No interpretation explains the head at {}, so it is set aside. Check it.</source>
        <translation>没有解释能说明 {} 处的水头，已将其搁置。请核查。</translation>
    </message>
    <message>
        <source>No interpretation fits {} of the {} cases.</source>
        <translation>{1} 个工况中有 {0} 个没有任何解释能拟合。</translation>
    </message>
    <message>
        <source>No reply came from {}: {}.</source>
        <translation>未收到 {} 的回复：{}。</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>No river, drain or boundary is named &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>没有名为“{}”的河流、排水沟或边界。是否指“{}”？</translation>
    </message>
    <message>
        <source>No room for an ensemble</source>
        <translation>没有存放集合的空间</translation>
    </message>
    <message>
        <source>No shape has {} = &apos;{}&apos;. The nearest value is &apos;{}&apos;.</source>
        <translation>没有图形满足 {} = “{}”。最接近的值是“{}”。</translation>
    </message>
    <message>
        <source>No table was found on a sheet &apos;{}&apos;. The sheets are: {}.</source>
        <translation>在工作表“{}”中未找到表格。现有工作表：{}。</translation>
    </message>
    <message>
        <source>No table was found. It needs a header that names its columns, such as name, x, y, head, and rows below that.</source>
        <translation>未找到表格。表格需要写明列名的表头（如 name、x、y、head）及其下的数据行。</translation>
    </message>
    <message>
        <source>No well is in the aquifer &apos;{}&apos;. The nearest is &apos;{}&apos;.</source>
        <translation>没有井位于含水层“{}”。最接近的是“{}”。</translation>
    </message>
    <message>
        <source>No well is left with a value.</source>
        <translation>没有剩下带数值的井。</translation>
    </message>
    <message>
        <source>No-data codes</source>
        <translation>缺测代码</translation>
    </message>
    <message>
        <source>None of the columns ({}) is a conductivity or a transmissivity. If one is, name it with columns.</source>
        <translation>各列（{}）都不是渗透系数或导水系数。如果有，请用 columns 指定。</translation>
    </message>
    <message>
        <source>None of these interpretations explains the heads well enough.</source>
        <translation>这些解释都不能充分说明水头。</translation>
    </message>
    <message>
        <source>None of these interpretations explains the measurements well enough.</source>
        <translation>这些解释都不能充分说明测量数据。</translation>
    </message>
    <message>
        <source>North (km)</source>
        <translation>北向（km）</translation>
    </message>
    <message>
        <source>North (m)</source>
        <translation>北向（m）</translation>
    </message>
    <message>
        <source>Not cut by its place</source>
        <translation>不被其位置截断</translation>
    </message>
    <message>
        <source>Not read in &apos;{}&apos;: &quot;{}&quot;.</source>
        <translation>“{}”中未解读的内容：“{}”。</translation>
    </message>
    <message>
        <source>Not read in &apos;{}&apos;: {}.</source>
        <translation>“{}”中未解读的内容：{}。</translation>
    </message>
    <message>
        <source>Nothing controls the heads. Say where water enters and leaves, with a boundary that has a head, a river, a drain or leakage.</source>
        <translation>没有任何条件控制水头。请用给定水头的边界、河流、排水沟或越流说明水从何处流入和流出。</translation>
    </message>
    <message>
        <source>Nothing in the prior explains the measurements: the mean squared misfit is {}, and should be near 1.</source>
        <translation>先验中没有任何情形能说明测量数据：均方拟合误差为 {}，而该值应接近 1。</translation>
    </message>
    <message>
        <source>OPM Flow failed: {}</source>
        <translation>OPM Flow 运行失败：{}</translation>
    </message>
    <message>
        <source>OPM Flow had shut well {} by {} years.</source>
        <translation>OPM Flow 在第 {1} 年时已关闭井 {0}。</translation>
    </message>
    <message>
        <source>OPM Flow left no readable {}.</source>
        <translation>OPM Flow 未留下可读的 {}。</translation>
    </message>
    <message>
        <source>OPM Flow stopped before the end of the schedule.</source>
        <translation>OPM Flow 在计划结束前停止了。</translation>
    </message>
    <message>
        <source>OPM Flow&apos;s program &apos;flow&apos; is not on the PATH. Debian has it in libopm-simulators-bin.</source>
        <translation>PATH 中没有 OPM Flow 的程序“flow”。Debian 的 libopm-simulators-bin 包含该程序。</translation>
    </message>
    <message>
        <source>OPM Flow&apos;s results have no {}.</source>
        <translation>OPM Flow 的结果中没有 {}。</translation>
    </message>
    <message>
        <source>Observed head (%1)</source>
        <translation>观测水头（%1）</translation>
    </message>
    <message>
        <source>Observed − simulated (%1)</source>
        <translation>观测 − 模拟（%1）</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Offset (m)</source>
        <translation>断距（m）</translation>
    </message>
    <message>
        <source>On this site, &apos;training_image_size&apos; must lie between [{}, {}] and [{}, {}].</source>
        <translation>在此场地，“training_image_size”必须在 [{}, {}] 与 [{}, {}] 之间。</translation>
    </message>
    <message>
        <source>One control point cannot place a picture. Add a second.</source>
        <translation>一个控制点无法定位图片。请再添加一个。</translation>
    </message>
    <message>
        <source>One more monitoring well would teach the most at these places.</source>
        <translation>在这些位置增设一口监测井，所得信息最多。</translation>
    </message>
    <message>
        <source>One well held out</source>
        <translation>留出一口井</translation>
    </message>
    <message>
        <source>Only aquifers</source>
        <translation>仅限含水层</translation>
    </message>
    <message>
        <source>Only for “%1”</source>
        <translation>仅用于“%1”</translation>
    </message>
    <message>
        <source>Only shapes with</source>
        <translation>图形筛选</translation>
    </message>
    <message>
        <source>Only {} of the {} realisations of &apos;{}&apos; have a steady state. Check that as much water can enter as leaves.</source>
        <translation>“{2}”的 {1} 个实现中只有 {0} 个有稳定状态。请检查流入的水量能否抵偿流出的水量。</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>OpenAI-style</source>
        <translation>OpenAI 式</translation>
    </message>
    <message>
        <source>OpenAI-style chat: llama.cpp, Ollama or hosted</source>
        <translation>OpenAI 式对话：llama.cpp、Ollama 或托管服务</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Optimise the schedule</source>
        <translation>优化注入计划</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>优化后</translation>
    </message>
    <message>
        <source>Or a sketch</source>
        <translation>或草图</translation>
    </message>
    <message>
        <source>Or a training image</source>
        <translation>或训练图像</translation>
    </message>
    <message>
        <source>Or bed elevation</source>
        <translation>或河床高程</translation>
    </message>
    <message>
        <source>Or drop a study or a well table on this window.</source>
        <translation>或将研究或井表拖放到此窗口。</translation>
    </message>
    <message>
        <source>Or inflow</source>
        <translation>或流入量</translation>
    </message>
    <message>
        <source>Or injection</source>
        <translation>或注水量</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>Other wordings</source>
        <translation>其他表述</translation>
    </message>
    <message>
        <source>Other wordings (%1)</source>
        <translation>其他表述（%1）</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Own words</source>
        <translation>自定义词汇</translation>
    </message>
    <message>
        <source>P10, P50 and P90 under this schedule, with the surrogate&apos;s error.</source>
        <translation>此注入计划下的 P10、P50 和 P90，含代理模型误差。</translation>
    </message>
    <message>
        <source>P5, P50 and P95 of the posterior (blue) and the prior (gray). Both include the surrogate&apos;s error.</source>
        <translation>后验（蓝）和先验（灰）的 P5、P50 和 P95。两者均含代理模型误差。</translation>
    </message>
    <message>
        <source>P50 at the end: %1</source>
        <translation>期末 P50：%1</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Paper (days on a CPU)</source>
        <translation>论文（CPU 需数日）</translation>
    </message>
    <message>
        <source>Paper&apos;s RMSE</source>
        <translation>论文的 RMSE</translation>
    </message>
    <message>
        <source>Paper&apos;s weight</source>
        <translation>论文的权重</translation>
    </message>
    <message>
        <source>Parts of the scene</source>
        <translation>场景的组成</translation>
    </message>
    <message>
        <source>Parts of the site</source>
        <translation>场地的组成</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>已暂停。%1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Picture&apos;s extent</source>
        <translation>图片范围</translation>
    </message>
    <message>
        <source>Picture, outline or feature from a file…</source>
        <translation>来自文件的图片、轮廓或要素…</translation>
    </message>
    <message>
        <source>Pictures instead</source>
        <translation>改用图片</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Place of this part</source>
        <translation>此部分的位置</translation>
    </message>
    <message>
        <source>Plume</source>
        <translation>羽流</translation>
    </message>
    <message>
        <source>Point {} lies outside the site, or in a hole of its outline.</source>
        <translation>第 {} 个点位于场地之外或轮廓的空洞中。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Porosity offset</source>
        <translation>孔隙度截距</translation>
    </message>
    <message>
        <source>Porosity slope</source>
        <translation>孔隙度斜率</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>Posterior draw</source>
        <translation>后验样本</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Predicted against observed heads, with the 1:1 line. A held-out head is predicted from all the other wells.</source>
        <translation>预测水头与观测水头的对比，附 1:1 线。留出的水头由其余各井预测。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Press Run to rank the interpretations.</source>
        <translation>按“运行”对各解释排序。</translation>
    </message>
    <message>
        <source>Pressure, %</source>
        <translation>压力，%</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>Prior draw</source>
        <translation>先验样本</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Probably missing: a barrier or conduit that no text mentions, or the right sizes for the boundaries and sources.</source>
        <translation>可能缺少：文本均未提及的阻水体或导水通道，或大小合适的边界和源汇。</translation>
    </message>
    <message>
        <source>Probably missing: a barrier or conduit that no text mentions, or water that enters or leaves inside the site (a river, recharge, pumping).</source>
        <translation>可能缺少：文本均未提及的阻水体或导水通道，或在场地内部流入流出的水（河流、补给、抽水）。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Progress of the present task</source>
        <translation>当前任务的进度</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Propose wordings</source>
        <translation>建议表述</translation>
    </message>
    <message>
        <source>Provisional ranking</source>
        <translation>暂定排序</translation>
    </message>
    <message>
        <source>Provisional: %1</source>
        <translation>暂定：%1</translation>
    </message>
    <message>
        <source>Provisional: from a coarse grid and small ensembles. The weights will change.</source>
        <translation>暂定：基于粗网格和小集合。权重还会变化。</translation>
    </message>
    <message>
        <source>Provisional: the claims and the maps follow once the networks are trained.</source>
        <translation>暂定：网络训练完成后将给出论断和地图。</translation>
    </message>
    <message>
        <source>Pumping</source>
        <translation>抽水</translation>
    </message>
    <message>
        <source>Pumping needs an extraction or an injection.</source>
        <translation>抽水需要给定抽水量或注水量。</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>Random fields (baseline)</source>
        <translation>随机场（基线）</translation>
    </message>
    <message>
        <source>Random fields with no geology explain the observations better than every interpretation (by {} in log evidence).</source>
        <translation>不含地质信息的随机场比所有解释都更能说明观测值（对数证据高出 {}）。</translation>
    </message>
    <message>
        <source>Range of conductivity</source>
        <translation>渗透系数的范围</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Rank the interpretations</source>
        <translation>对解释排序</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Ranking of geological interpretations. Stratarank %1, %2.</source>
        <translation>地质解释的排序。Stratarank %1，%2。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Rate (m/s)</source>
        <translation>速率（m/s）</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>河段</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解读为</translation>
    </message>
    <message>
        <source>Read by a language model (%1). Check the scene. It holds until the text changes.</source>
        <translation>由语言模型（%1）解读。请检查场景。文本改动之前它一直有效。</translation>
    </message>
    <message>
        <source>Read the text</source>
        <translation>解读文本</translation>
    </message>
    <message>
        <source>Read the text instead</source>
        <translation>改为解读文本</translation>
    </message>
    <message>
        <source>Reading descriptions</source>
        <translation>正在解读描述</translation>
    </message>
    <message>
        <source>Realisations of the interpretation alone.</source>
        <translation>仅依据该解释的实现。</translation>
    </message>
    <message>
        <source>Realisations that honour the heads</source>
        <translation>与水头相符的实现</translation>
    </message>
    <message>
        <source>Realisations that honour the heads.</source>
        <translation>与水头相符的实现。</translation>
    </message>
    <message>
        <source>Realisations that honour the heads:</source>
        <translation>与水头相符的实现：</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Recharge</source>
        <translation>补给</translation>
    </message>
    <message>
        <source>Recharge or leakage</source>
        <translation>补给或越流</translation>
    </message>
    <message>
        <source>Recharge, leakage</source>
        <translation>补给、越流</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Recover %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Refined: RMSE %1 %2</source>
        <translation>细化后：RMSE %1 %2</translation>
    </message>
    <message>
        <source>Refining the fields against the heads</source>
        <translation>正在依据水头细化各场</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Repeated readings</source>
        <translation>重复读数</translation>
    </message>
    <message>
        <source>Repeated readings were reduced to their {} at {} of the wells.</source>
        <translation>有 {1} 口井的重复读数已取其{0:term}。</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html *.csv)</source>
        <translation>报告 (*.pdf *.html *.csv)</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>报告 (*.pdf *.html)</translation>
    </message>
    <message>
        <source>Requests that brought nothing to keep: %1. The last: %2</source>
        <translation>未得到可用结果的请求：%1 次。最后一次：%2</translation>
    </message>
    <message>
        <source>Residual CO₂</source>
        <translation>残余 CO₂ 饱和度</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results are not written through a link, which could lead out of the study&apos;s folder.</source>
        <translation>不会通过链接写入结果，因为链接可能指向研究文件夹之外。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>River gain</source>
        <translation>河流增量</translation>
    </message>
    <message>
        <source>River, drain</source>
        <translation>河流、排水沟</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>地质模型</translation>
    </message>
    <message>
        <source>Root mean squares. Close wells flatter the error of one held out, so whole blocks of neighbours are held out too.</source>
        <translation>均为均方根。邻近的井会使单口留出井的误差偏小，因此也整块留出相邻的井。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>S&amp;ystem colours</source>
        <translation>系统颜色(&amp;Y)</translation>
    </message>
    <message>
        <source>Sample realisations</source>
        <translation>实现示例</translation>
    </message>
    <message>
        <source>Sampling until the chains agree</source>
        <translation>正在抽样，直至各链一致</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Saturation, O%1, %2 down</source>
        <translation>饱和度，O%1，距顶 %2</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>Save the study first, so that its images can be kept beside it.</source>
        <translation>请先保存研究，以便把图像存放在它旁边。</translation>
    </message>
    <message>
        <source>Save this old Excel file as XLSX or CSV.</source>
        <translation>请将此旧版 Excel 文件另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Say the same in other words, one wording to a line. They show whether the ranking rests on the geology or on the wording.</source>
        <translation>用英语换种说法表达同样的意思，每行一种。它们能显示排序取决于地质还是措辞。</translation>
    </message>
    <message>
        <source>Say where, with one of: {}.</source>
        <translation>请用以下之一指定位置：{}。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>注入计划</translation>
    </message>
    <message>
        <source>Searching for a schedule</source>
        <translation>正在搜索注入计划</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send %1 requests</source>
        <translation>发送 %1 次请求</translation>
    </message>
    <message>
        <source>Send 1 request</source>
        <translation>发送 1 次请求</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感性</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Set up the site first, by importing wells or drawing an outline.</source>
        <translation>请先导入井或绘制轮廓以建立场地。</translation>
    </message>
    <message>
        <source>Set up the site, write the interpretations, and press Run.</source>
        <translation>请建立场地、写下各个解释，然后按“运行”。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Shape {} of the feature has no number for the attribute &apos;{}&apos;.</source>
        <translation>该要素的第 {} 个图形在属性“{}”上没有数值。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Share of the site</source>
        <translation>占场地的比例</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧</translation>
    </message>
    <message>
        <source>Simulates random cases, and trains a network to stand in for the simulator. Every other step starts with this one.</source>
        <translation>模拟随机算例，并训练一个网络来代替模拟器。其他各步都从这一步开始。</translation>
    </message>
    <message>
        <source>Simulates what one more monitoring well would read, and maps how much it would teach.</source>
        <translation>模拟增设一口监测井的读数，并绘出其信息量的分布图。</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>Simulating cases</source>
        <translation>正在模拟各工况</translation>
    </message>
    <message>
        <source>Simulating random schedules</source>
        <translation>正在模拟随机注入计划</translation>
    </message>
    <message>
        <source>Simulating runs to test on</source>
        <translation>正在模拟测试算例</translation>
    </message>
    <message>
        <source>Simulating runs to train on</source>
        <translation>正在模拟训练算例</translation>
    </message>
    <message>
        <source>Simulating the rivals</source>
        <translation>正在模拟对比方案</translation>
    </message>
    <message>
        <source>Simulating what new wells would read</source>
        <translation>正在模拟新井的读数</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Site and wells</source>
        <translation>场地与井</translation>
    </message>
    <message>
        <source>Space clicks. On a selected shape, Page Up and Page Down go to corners, Space takes and drops one, Insert adds and Delete removes.</source>
        <translation>空格键相当于点击。在选中的图形上，Page Up 和 Page Down 跳到顶点，空格键拿起和放下顶点，Insert 添加，Delete 删除。</translation>
    </message>
    <message>
        <source>Spread of the fields</source>
        <translation>场的离散程度</translation>
    </message>
    <message>
        <source>Stage</source>
        <comment>of a river</comment>
        <translation>水位</translation>
    </message>
    <message>
        <source>Stages (years)</source>
        <translation>阶段（年）</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Standard deviation (decades)</source>
        <translation>标准差（数量级）</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>停止并保留</translation>
    </message>
    <message>
        <source>Stopped after {} requests in a row that brought nothing to keep. {}</source>
        <translation>连续 {} 次请求未得到可用结果，已停止。{}</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Stopped. The work so far is kept, and Resume goes on from there.</source>
        <translation>已停止。已完成的工作已保留，按“继续”可接着进行。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>汊道数</translation>
    </message>
    <message>
        <source>Stratarank %1, seed %2.</source>
        <translation>Stratarank %1，种子 %2。</translation>
    </message>
    <message>
        <source>Strike an image</source>
        <translation>剔除图像</translation>
    </message>
    <message>
        <source>Studies (*.toml)</source>
        <translation>研究 (*.toml)</translation>
    </message>
    <message>
        <source>Study file</source>
        <translation>研究文件</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持度</translation>
    </message>
    <message>
        <source>Support is the share that the heads give each value. A clear lead holds wherever that is 5% or more.</source>
        <translation>支持度是水头赋予每个取值的份额。明确的领先在支持度不低于 5% 的各处都成立。</translation>
    </message>
    <message>
        <source>Surrogate</source>
        <translation>代理模型</translation>
    </message>
    <message>
        <source>Swing (°)</source>
        <translation>摆动（°）</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables are joined by the wells&apos; names, and this one has none.</source>
        <translation>表格按井名连接，而此表没有井名。</translation>
    </message>
    <message>
        <source>Take the best schedule</source>
        <translation>采用最优注入计划</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text of the interpretation</source>
        <translation>解释的文本</translation>
    </message>
    <message>
        <source>Texture length (m)</source>
        <translation>纹理长度（m）</translation>
    </message>
    <message>
        <source>Texture strength</source>
        <translation>纹理强度</translation>
    </message>
    <message>
        <source>The GPU ran out of memory, so its batches were made smaller.</source>
        <translation>GPU 内存不足，已减小批量。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory, so the work moved to the CPU.</source>
        <translation>GPU 内存不足，计算已转到 CPU。</translation>
    </message>
    <message>
        <source>The answer must be one JSON object.</source>
        <translation>回答必须是单个 JSON 对象。</translation>
    </message>
    <message>
        <source>The aquifer&apos;s thickness matters here, to turn conductivity into transmissivity. Give a thickness among the site&apos;s flow settings; a range will do.</source>
        <translation>此处需要含水层厚度，以便把渗透系数换算为导水系数。请在场地的水流设置中给出厚度，给出范围即可。</translation>
    </message>
    <message>
        <source>The beds are folded.</source>
        <translation>地层有褶皱。</translation>
    </message>
    <message>
        <source>The beds dip.</source>
        <translation>地层倾斜。</translation>
    </message>
    <message>
        <source>The boundaries control the heads: at these wells, geology moves them little more than their error.</source>
        <translation>水头由边界控制：在这些井处，地质对水头的影响仅略大于其误差。</translation>
    </message>
    <message>
        <source>The chains converged, and the posterior explains the %1 measurements.</source>
        <translation>各链已收敛，后验能够说明这 %1 个测量值。</translation>
    </message>
    <message>
        <source>The chains did not converge in {} iterations: R-hat is {}, and should be under {}.</source>
        <translation>各链在 {} 次迭代内未收敛：R-hat 为 {}，应低于 {}。</translation>
    </message>
    <message>
        <source>The columns &apos;{}&apos; and &apos;{}&apos; hold the same thing. Choose one with columns.</source>
        <translation>“{}”列与“{}”列内容相同。请用 columns 选定一列。</translation>
    </message>
    <message>
        <source>The control points must be apart, and three or more must not be in one line.</source>
        <translation>控制点必须彼此分开，三个及以上时不得共线。</translation>
    </message>
    <message>
        <source>The coordinates of this point, as x, y:</source>
        <translation>此点的坐标，格式为 x, y：</translation>
    </message>
    <message>
        <source>The faults must lie apart, from west to east, well within the target.</source>
        <translation>各断层必须自西向东彼此分开，并完全位于目标区内部。</translation>
    </message>
    <message>
        <source>The feature &apos;{}&apos; lies outside the site. Check its coordinate system, and the site&apos;s crs.</source>
        <translation>要素“{}”位于场地之外。请检查其坐标系和场地的 crs。</translation>
    </message>
    <message>
        <source>The feature mixes points, lines and polygons. Pick one kind with where.</source>
        <translation>该要素混有点、线和多边形。请用 where 选出一种。</translation>
    </message>
    <message>
        <source>The file cannot be opened: {}</source>
        <translation>无法打开文件：{}</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>无法读取文件。</translation>
    </message>
    <message>
        <source>The file ends {} points too soon.</source>
        <translation>文件提前结束，缺少 {} 个点。</translation>
    </message>
    <message>
        <source>The file holds lines or polygons, but no points.</source>
        <translation>文件中有线或多边形，但没有点。</translation>
    </message>
    <message>
        <source>The file holds no raster.</source>
        <translation>文件中没有栅格。</translation>
    </message>
    <message>
        <source>The file holds no shapes.</source>
        <translation>文件中没有图形。</translation>
    </message>
    <message>
        <source>The file is damaged: {}</source>
        <translation>文件已损坏：{}</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {} MB.</source>
        <translation>文件超出了 {} MB 的上限。</translation>
    </message>
    <message>
        <source>The first %1 years are past, and were kept as they were.</source>
        <translation>前 %1 年已经过去，保持不变。</translation>
    </message>
    <message>
        <source>The first well&apos;s rates must be from 0 to {} Mt a year.</source>
        <translation>第一口井的注入速率必须在每年 0 至 {} Mt 之间。</translation>
    </message>
    <message>
        <source>The folder has {} images, and an ensemble needs at least {}.</source>
        <translation>文件夹中有 {} 张图像，而一个集合至少需要 {} 张。</translation>
    </message>
    <message>
        <source>The folder of images cannot be opened: {}.</source>
        <translation>无法打开图像文件夹：{}。</translation>
    </message>
    <message>
        <source>The gain of &apos;{}&apos; is always zero: its reach misses it, or lies in cells with a fixed head.</source>
        <translation>“{}”的增益流量恒为零：其河段与它不相交，或位于定水头单元内。</translation>
    </message>
    <message>
        <source>The grid has more than the limit of {} cells.</source>
        <translation>网格超出了 {} 个单元的上限。</translation>
    </message>
    <message>
        <source>The grid has {} cells. The limit is {}.</source>
        <translation>网格有 {} 个单元，上限为 {}。</translation>
    </message>
    <message>
        <source>The grid is too coarse: no cell lies in the outline.</source>
        <translation>网格过粗：轮廓内没有任何单元。</translation>
    </message>
    <message>
        <source>The heads clearly favour “%1”.</source>
        <translation>水头明确支持“%1”。</translation>
    </message>
    <message>
        <source>The heads do not settle it. “%1” leads, but not reliably.</source>
        <translation>水头不足以作出判断。“%1”领先，但不可靠。</translation>
    </message>
    <message>
        <source>The images of &apos;{}&apos; were drawn for another outline.</source>
        <translation>“{}”的图像是按另一轮廓生成的。</translation>
    </message>
    <message>
        <source>The inferred field has no steady state.</source>
        <translation>推断的场没有稳定状态。</translation>
    </message>
    <message>
        <source>The key holds a line break or another character that no key has.</source>
        <translation>密钥中含有换行符或其他不应出现的字符。</translation>
    </message>
    <message>
        <source>The language changes when this study is closed.</source>
        <translation>关闭此研究后将切换语言。</translation>
    </message>
    <message>
        <source>The layers of this file are in different coordinate systems.</source>
        <translation>此文件的各图层使用不同的坐标系。</translation>
    </message>
    <message>
        <source>The lead depends on how large the model&apos;s own error is.</source>
        <translation>领先与否取决于模型自身误差的大小。</translation>
    </message>
    <message>
        <source>The lead depends on how wide the range of conductivity is.</source>
        <translation>领先与否取决于渗透系数范围的宽窄。</translation>
    </message>
    <message>
        <source>The lead does not survive resampling the ensembles.</source>
        <translation>对集合重抽样后，领先不再成立。</translation>
    </message>
    <message>
        <source>The lead is lost without any one of: {}.</source>
        <translation>去掉以下任何一个，领先即不成立：{}。</translation>
    </message>
    <message>
        <source>The likeliest field of each interpretation, given the heads, with its head contours and its residuals at the wells.</source>
        <translation>给定水头时各解释最可能的场，附等水头线及各井的残差。</translation>
    </message>
    <message>
        <source>The limit is {} interpretations.</source>
        <translation>最多允许 {} 种解释。</translation>
    </message>
    <message>
        <source>The maps, cross-plots and well table are of the first case, “%1”.</source>
        <translation>地图、交会图和井表均为第一个工况“%1”的结果。</translation>
    </message>
    <message>
        <source>The mass of CO2 was off by {}% at {} years.</source>
        <translation>第 {1} 年时 CO2 质量偏差达 {0}%。</translation>
    </message>
    <message>
        <source>The masses are the simulator&apos;s, at the end, as means over %1 draws of the rock that the search did not see.</source>
        <translation>质量为模拟器给出的期末值，取搜索未用过的 %1 个地质模型实现的平均。</translation>
    </message>
    <message>
        <source>The measurements (red) by year, with the posterior&apos;s P5 to P95 (blue) and the prior&apos;s (gray). Depths are shares of the target&apos;s thickness.</source>
        <translation>各年的测量值（红），以及后验（蓝）和先验（灰）的 P5 至 P95。深度以占目标层厚度的比例表示。</translation>
    </message>
    <message>
        <source>The measurements clearly favour “%1”.</source>
        <translation>测量数据明确支持“%1”。</translation>
    </message>
    <message>
        <source>The measurements do not settle it. “%1” leads, but not reliably.</source>
        <translation>测量数据不足以定论。“%1”领先，但并不可靠。</translation>
    </message>
    <message>
        <source>The measurements reach the last report, so no readings are left to plan.</source>
        <translation>测量数据已到最后一个输出时刻，没有可规划的观测。</translation>
    </message>
    <message>
        <source>The model found no geology in the text.</source>
        <translation>模型未在文本中找到地质内容。</translation>
    </message>
    <message>
        <source>The model gave no valid scene in two tries. {}</source>
        <translation>模型两次尝试均未给出有效的场景。{}</translation>
    </message>
    <message>
        <source>The model proposed no new wording.</source>
        <translation>模型未提出新的表述。</translation>
    </message>
    <message>
        <source>The model reaches {} m and {} °C. The limits are {} m and {} °C.</source>
        <translation>模型达到 {} m 和 {} °C，上限为 {} m 和 {} °C。</translation>
    </message>
    <message>
        <source>The model refused. {}</source>
        <translation>模型拒绝了请求。{}</translation>
    </message>
    <message>
        <source>The model&apos;s answer was cut off at the server&apos;s limit of length.</source>
        <translation>模型的回答因服务器的长度限制而被截断。</translation>
    </message>
    <message>
        <source>The networks train once flow has been simulated</source>
        <translation>水流模拟完成后开始训练网络</translation>
    </message>
    <message>
        <source>The outline is a picture already. Give one picture, not two.</source>
        <translation>轮廓已经是图片。请只给出一张图片。</translation>
    </message>
    <message>
        <source>The outline lies outside the extent.</source>
        <translation>轮廓位于范围之外。</translation>
    </message>
    <message>
        <source>The overburden reaches above the ground.</source>
        <translation>上覆岩层高出了地面。</translation>
    </message>
    <message>
        <source>The part of the outline at ({}, {}) has no head control, and is not solved.</source>
        <translation>轮廓在（{}，{}）处的部分没有水头控制，不予求解。</translation>
    </message>
    <message>
        <source>The picture has no closed line. If it has gaps, raise gap, in pixels.</source>
        <translation>图片中没有闭合线。如有缺口，请增大 gap（以像素计）。</translation>
    </message>
    <message>
        <source>The picture has no place yet. Give it control points, an extent, or a world file.</source>
        <translation>图片尚未定位。请给出控制点、范围或坐标文件。</translation>
    </message>
    <message>
        <source>The picture has {} separate shapes, and the largest is now the outline.</source>
        <translation>图片中有 {} 个独立的图形，已将最大的作为轮廓。</translation>
    </message>
    <message>
        <source>The picture is all of one gray, so it shows no geology.</source>
        <translation>图片只有一种灰度，没有显示任何地质内容。</translation>
    </message>
    <message>
        <source>The plume in three dimensions</source>
        <translation>羽流的三维视图</translation>
    </message>
    <message>
        <source>The point ({}, {}) is not valid in {}. Are the axes swapped?</source>
        <translation>点（{}，{}）在 {} 中无效。坐标轴是否颠倒了？</translation>
    </message>
    <message>
        <source>The point ({}, {}) is too far from the origin.</source>
        <translation>点 ({}, {}) 离原点太远。</translation>
    </message>
    <message>
        <source>The posterior (blue) and the prior (gray) of each metaparameter.</source>
        <translation>各元参数的后验（蓝）与先验（灰）。</translation>
    </message>
    <message>
        <source>The raster has more than the limit of {} cells.</source>
        <translation>栅格超出了 {} 个单元的上限。</translation>
    </message>
    <message>
        <source>The raster has no data at {} of {} cells, the first at ({}, {}).</source>
        <translation>栅格在 {1} 个单元中有 {0} 个没有数据，第一个位于（{2}，{3}）。</translation>
    </message>
    <message>
        <source>The raster is rotated. Save it with north up.</source>
        <translation>栅格有旋转。请以北向朝上保存。</translation>
    </message>
    <message>
        <source>The relief must be less than half the depth of the target&apos;s top.</source>
        <translation>起伏必须小于目标层顶面埋深的一半。</translation>
    </message>
    <message>
        <source>The reply from {} holds no answer.</source>
        <translation>{} 的回复中没有回答。</translation>
    </message>
    <message>
        <source>The reply has no image. {}</source>
        <translation>回复中没有图像。{}</translation>
    </message>
    <message>
        <source>The reply is not a PNG, JPEG or WebP image.</source>
        <translation>回复不是 PNG、JPEG 或 WebP 图像。</translation>
    </message>
    <message>
        <source>The row has no coordinates.</source>
        <translation>该行没有坐标。</translation>
    </message>
    <message>
        <source>The row has {} cells, and the header {}. Is a decimal comma or a name being cut in two?</source>
        <translation>该行有 {} 格，而表头有 {} 格。是否有带小数逗号的数或名称被拆成了两格？</translation>
    </message>
    <message>
        <source>The row needs a year and a depth.</source>
        <translation>该行需要年份和深度。</translation>
    </message>
    <message>
        <source>The run did not finish.</source>
        <translation>运行未完成。</translation>
    </message>
    <message>
        <source>The scene has been edited. It holds until the text changes.</source>
        <translation>场景已被编辑。文本改动之前它一直有效。</translation>
    </message>
    <message>
        <source>The score of Rashid and O&apos;Malley (2026) rests on one inferred field for each interpretation, and on the datum of the heads. It is given for comparison, and sets no rank.</source>
        <translation>Rashid 和 O&apos;Malley（2026）的评分依赖于每个解释的单个推断场以及水头的基准面。此处仅供对比，不决定名次。</translation>
    </message>
    <message>
        <source>The service&apos;s address must be like {}.</source>
        <translation>服务地址的形式应如 {}。</translation>
    </message>
    <message>
        <source>The service&apos;s address must have no &apos;@&apos;, &apos;?&apos; or &apos;#&apos;. A key is given apart from it.</source>
        <translation>服务地址不得含有“@”、“?”或“#”。密钥应另行给出。</translation>
    </message>
    <message>
        <source>The share of the doubt between the interpretations that one more head is expected to remove, with each weighted evenly and fitted to the present wells.</source>
        <translation>再测一个水头预计能消除的各解释之间疑问的比例；各解释权重相等，并已拟合现有的井。</translation>
    </message>
    <message>
        <source>The sheets &apos;{}&apos; and &apos;{}&apos; both hold a table. Choose one with sheet.</source>
        <translation>工作表“{}”和“{}”都含有表格。请用 sheet 选定一个。</translation>
    </message>
    <message>
        <source>The simulation did not converge at {} years.</source>
        <translation>模拟在第 {} 年时未收敛。</translation>
    </message>
    <message>
        <source>The simulator confirms a better schedule.</source>
        <translation>模拟器证实了一个更好的注入计划。</translation>
    </message>
    <message>
        <source>The simulator&apos;s run for the schedule on the next page, first seen from the south. Injectors are red, monitoring wells blue and faults pink. Depths are stretched %1 times.</source>
        <translation>模拟器按下一页的注入计划算得的结果，初始视角在南侧。注入井为红色，监测井为蓝色，断层为粉色。垂向放大 %1 倍。</translation>
    </message>
    <message>
        <source>The site and its wells. Edges with no boundary have no flow.</source>
        <translation>场地及其井。未设边界的边缘为隔水边界。</translation>
    </message>
    <message>
        <source>The site looks as if it is in degrees. Set crs = &quot;EPSG:4326&quot; if so, and length_unit if not.</source>
        <translation>场地坐标看起来以度为单位。若是，请设置 crs = &quot;EPSG:4326&quot;；若不是，请设置 length_unit。</translation>
    </message>
    <message>
        <source>The site needs an extent or an outline.</source>
        <translation>场地需要范围或轮廓。</translation>
    </message>
    <message>
        <source>The stages must add up to {} years.</source>
        <translation>各阶段之和必须为 {} 年。</translation>
    </message>
    <message>
        <source>The study has no measurements. Name their table as &apos;file&apos; in [monitoring].</source>
        <translation>该研究没有测量数据。请在 [monitoring] 中用“file”指定数据表。</translation>
    </message>
    <message>
        <source>The study is in format {}, which needs a newer Stratarank.</source>
        <translation>该研究的格式为 {}，需要更新版本的 Stratarank。</translation>
    </message>
    <message>
        <source>The study&apos;s prior does not allow this of fault {}.</source>
        <translation>研究的先验不允许断层 {} 具有这种性质。</translation>
    </message>
    <message>
        <source>The study&apos;s whole prior makes the measurements over {} times as likely as any interpretation does.</source>
        <translation>测量数据在研究的整个先验下的似然，是任一解释下的 {} 倍以上。</translation>
    </message>
    <message>
        <source>The surrogate against the simulator in those runs, at the last report.</source>
        <translation>这些算例在最后一个输出时刻的代理模型与模拟器结果对比。</translation>
    </message>
    <message>
        <source>The surrogate&apos;s errors in %1 runs that it was not trained on: the median, P25 to P75, and P10 to P90.</source>
        <translation>代理模型在 %1 个未参与训练的算例中的误差：中位数、P25 至 P75、P10 至 P90。</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The table as it was read</source>
        <translation>读入的表格</translation>
    </message>
    <message>
        <source>The table has {} measurements, and must have from 1 to {}.</source>
        <translation>表中有 {} 个测量值，而数量必须为 1 至 {} 个。</translation>
    </message>
    <message>
        <source>The table has {} wells, and the limit is {}.</source>
        <translation>表中有 {} 口井，上限为 {}。</translation>
    </message>
    <message>
        <source>The table holds no coordinates: its columns ({}) have no x and y, or longitude and latitude. Give a table of them with locations, or name them with columns.</source>
        <translation>表中没有坐标：各列（{}）中没有 x 和 y，也没有经度和纬度。请用 locations 给出坐标表，或用 columns 指定。</translation>
    </message>
    <message>
        <source>The table holds no water levels: none of its columns ({}) is a head or a depth to water. If one is, name it with columns.</source>
        <translation>表中没有水位：各列（{}）都不是水头或水位埋深。如果有，请用 columns 指定。</translation>
    </message>
    <message>
        <source>The table of coordinates</source>
        <translation>坐标表</translation>
    </message>
    <message>
        <source>The target must be smaller than the site.</source>
        <translation>目标区必须小于场地。</translation>
    </message>
    <message>
        <source>The text is longer than the limit of {} characters.</source>
        <translation>文本超出了 {} 个字符的上限。</translation>
    </message>
    <message>
        <source>The text of &apos;{}&apos; has changed since its images were drawn. Draw again, or remove &apos;drawn_images&apos; to have the text read.</source>
        <translation>“{}”的文本在生成图像后已改动。请重新生成，或删除“drawn_images”以解读文本。</translation>
    </message>
    <message>
        <source>The text of &apos;{}&apos; has changed since its scene was edited, so it is read anew.</source>
        <translation>“{}”的文本在编辑场景后已改动，因此重新解读。</translation>
    </message>
    <message>
        <source>The text of “%1” goes to %2 in one request. A reading also sends the site&apos;s size and the names of its features, and takes a second request if the answer has faults.</source>
        <translation>“%1”的文本将通过一次请求发送到 %2。解读时还会发送场地的大小和各要素的名称；若回答有误，会再请求一次。</translation>
    </message>
    <message>
        <source>The text was not understood at &apos;{}&apos;. Say which fault seals or leaks, as in &quot;Fault 1 seals and fault 2 leaks&quot;, and give anything else as a range.</source>
        <translation>无法理解文本中的“{}”。请用英语说明哪条断层封闭或泄漏，例如“Fault 1 seals and fault 2 leaks”，其他内容请以范围给出。</translation>
    </message>
    <message>
        <source>The top is not above the bottom in {} cells.</source>
        <translation>有 {} 个单元的顶板不高于底板。</translation>
    </message>
    <message>
        <source>The unit of &apos;{}&apos; does not suit that quantity.</source>
        <translation>“{}”的单位与该物理量不符。</translation>
    </message>
    <message>
        <source>The upper, middle and target aquifers must lie in that order, with caprock between.</source>
        <translation>上部、中部和目标含水层必须依此顺序排列，其间有盖层。</translation>
    </message>
    <message>
        <source>The values run from {} to {}. They must all be above zero, or all be logarithms below it.</source>
        <translation>数值从 {} 到 {}。它们必须全部大于零，或全部是小于零的对数值。</translation>
    </message>
    <message>
        <source>The vocabulary is empty.</source>
        <translation>词汇表为空。</translation>
    </message>
    <message>
        <source>The weights without each well. Its influence is what it adds to the log odds of the leader over the runner-up.</source>
        <translation>去掉每口井后的权重。其影响是指它使第一名相对第二名的对数胜算增加的量。</translation>
    </message>
    <message>
        <source>The well has no name.</source>
        <translation>该井没有名称。</translation>
    </message>
    <message>
        <source>The wells are in longitude and latitude, so the site needs a crs.</source>
        <translation>井的坐标是经纬度，因此场地需要 crs。</translation>
    </message>
    <message>
        <source>The wells that drive the ranking</source>
        <translation>左右排序的井</translation>
    </message>
    <message>
        <source>The wells&apos; coordinates are in {}, and the site states no unit. Set its length_unit.</source>
        <translation>井的坐标单位是 {}，而场地未注明单位。请设置其 length_unit。</translation>
    </message>
    <message>
        <source>The work is done in {}.</source>
        <translation>计算在 {} 中进行。</translation>
    </message>
    <message>
        <source>There are no finished results for the study as it stands. Rank it first.</source>
        <translation>当前的研究没有已完成的结果。请先排序。</translation>
    </message>
    <message>
        <source>There are no finished, up-to-date results to export. Press Run.</source>
        <translation>没有已完成且最新的结果可导出。请按“运行”。</translation>
    </message>
    <message>
        <source>There are no observations to rank against.</source>
        <translation>没有可用于排序的观测值。</translation>
    </message>
    <message>
        <source>There is no attribute &apos;{}&apos;. The file has: {}.</source>
        <translation>没有属性“{}”。文件中有：{}。</translation>
    </message>
    <message>
        <source>There is no column &apos;{}&apos;. The nearest is &apos;{}&apos;.</source>
        <translation>没有“{}”列。最接近的是“{}”。</translation>
    </message>
    <message>
        <source>There is no display for the window. See stratarank --help for the commands.</source>
        <translation>没有可用于窗口的显示器。命令见 stratarank --help。</translation>
    </message>
    <message>
        <source>There is no feature named &apos;{}&apos;.</source>
        <translation>没有名为“{}”的要素。</translation>
    </message>
    <message>
        <source>There is no feature named &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>没有名为“{}”的要素。是否指“{}”？</translation>
    </message>
    <message>
        <source>There is no interpretation &apos;{}&apos;. The study has: {}.</source>
        <translation>没有解释“{}”。研究中有：{}。</translation>
    </message>
    <message>
        <source>There is no interpretation to rank.</source>
        <translation>没有可排序的解释。</translation>
    </message>
    <message>
        <source>There is no meaning &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>没有含义“{}”。是否指“{}”？</translation>
    </message>
    <message>
        <source>There is no rock &apos;{}&apos;.</source>
        <translation>没有岩石“{}”。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>There is no text to send.</source>
        <translation>没有可发送的文本。</translation>
    </message>
    <message>
        <source>There is no well &apos;{}&apos; to exclude. The nearest name is &apos;{}&apos;.</source>
        <translation>没有可排除的井“{}”。最接近的名称是“{}”。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>变薄程度</translation>
    </message>
    <message>
        <source>Thins toward (°)</source>
        <translation>变薄方向（°）</translation>
    </message>
    <message>
        <source>This cannot be read. Write numbers with no separator of thousands. For example: %1</source>
        <translation>无法识别。数字请勿使用千位分隔符。例如：%1</translation>
    </message>
    <message>
        <source>This file is one of the study&apos;s inputs.</source>
        <translation>此文件是该研究的输入之一。</translation>
    </message>
    <message>
        <source>This grid of values has no coordinates.</source>
        <translation>此数值网格没有坐标。</translation>
    </message>
    <message>
        <source>This is a picture, and a raster of values is needed.</source>
        <translation>这是图片，而此处需要数值栅格。</translation>
    </message>
    <message>
        <source>This is not a storage study, which starts with kind = &quot;co2&quot;.</source>
        <translation>这不是封存研究；封存研究以 kind = &quot;co2&quot; 开头。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>This is not plain UTF-8 text. Save the file as UTF-8, with no control codes.</source>
        <translation>这不是纯 UTF-8 文本。请将文件另存为 UTF-8，且不含控制字符。</translation>
    </message>
    <message>
        <source>This is not text in a known encoding. Save it as UTF-8.</source>
        <translation>这不是已知编码的文本。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This is not valid TOML: {}</source>
        <translation>这不是有效的 TOML：{}</translation>
    </message>
    <message>
        <source>This lies outside the site, and touches no cell.</source>
        <translation>它位于场地之外，不涉及任何单元。</translation>
    </message>
    <message>
        <source>This makes more than the limit of {} reports.</source>
        <translation>这样会超出 {} 次输出的上限。</translation>
    </message>
    <message>
        <source>This makes more than the limit of {} steps.</source>
        <translation>这样会超出 {} 步的上限。</translation>
    </message>
    <message>
        <source>This posterior should not be relied on.</source>
        <translation>此后验不可靠，不应采信。</translation>
    </message>
    <message>
        <source>This rests on the prior, with no measurements.</source>
        <translation>此结果基于先验，未使用测量数据。</translation>
    </message>
    <message>
        <source>This result is in format {}, which needs a newer Stratarank.</source>
        <translation>此结果的格式为 {}，需要更新版本的 Stratarank。</translation>
    </message>
    <message>
        <source>This schedule is outside the surrogate&apos;s training range: stages of at least {} years, and {} to {} Mt a year in the first well.</source>
        <translation>此注入计划超出了代理模型的训练范围：各阶段至少 {} 年，第一口井每年 {} 至 {} Mt。</translation>
    </message>
    <message>
        <source>This stored result is damaged ({}).</source>
        <translation>此存储的结果已损坏（{}）。</translation>
    </message>
    <message>
        <source>This stored result was damaged, and is computed again ({}).</source>
        <translation>此存储的结果已损坏，将重新计算（{}）。</translation>
    </message>
    <message>
        <source>This study is in format {}, and this Stratarank reads format 1.</source>
        <translation>此研究的格式为 {}，而本版 Stratarank 读取格式 1。</translation>
    </message>
    <message>
        <source>This wording was translated from English by a model. Settings have their names in the study file.</source>
        <translation>本文措辞由模型从英语译出。各设置项沿用研究文件中的名称。</translation>
    </message>
    <message>
        <source>This work is open in another window.</source>
        <translation>这项工作已在另一窗口中打开。</translation>
    </message>
    <message>
        <source>Three faulted aquifers, with 80 synthetic measurements.</source>
        <translation>三个被断层切割的含水层，附 80 个合成测量值。</translation>
    </message>
    <message>
        <source>Three of the shortest stages are longer than the injection.</source>
        <translation>三个最短阶段之和超过了注入期。</translation>
    </message>
    <message>
        <source>Three readings of a faulted sandstone, against 250 synthetic heads.</source>
        <translation>对断裂砂岩的三种解释，对照 250 个合成水头。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To keep fields, cells times reports must not pass {}.</source>
        <translation>若要保留场，单元数乘以输出次数不得超过 {}。</translation>
    </message>
    <message>
        <source>Too few realisations of &apos;{}&apos; keep a steady state when heterogeneity is added.</source>
        <translation>加入非均质性后，“{}”中仍有稳定状态的实现太少。</translation>
    </message>
    <message>
        <source>Too few wells lie where the interpretations differ: in simulated trials, these wells give the true one a clear weight only {}% of the time.</source>
        <translation>位于各解释有分歧之处的井太少：在模拟试验中，这些井只有 {}% 的情形能给真实的解释以明确的权重。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶板</translation>
    </message>
    <message>
        <source>Trace picture</source>
        <translation>描摹图片</translation>
    </message>
    <message>
        <source>Train the surrogate</source>
        <translation>训练代理模型</translation>
    </message>
    <message>
        <source>Train the surrogate to see what a schedule would do.</source>
        <translation>训练代理模型后即可查看注入计划的效果。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training and validation loss</source>
        <translation>训练损失与验证损失</translation>
    </message>
    <message>
        <source>Training diverged.</source>
        <translation>训练发散。</translation>
    </message>
    <message>
        <source>Training the surrogate</source>
        <translation>正在训练代理模型</translation>
    </message>
    <message>
        <source>Truth ↓, first →</source>
        <translation>真实 ↓，第一 →</translation>
    </message>
    <message>
        <source>Tuning the chains</source>
        <translation>正在调节各链</translation>
    </message>
    <message>
        <source>Two columns hold the {}.</source>
        <translation>有两列都是“{}”。</translation>
    </message>
    <message>
        <source>Two features are named &apos;{}&apos;.</source>
        <translation>有两个要素都名为“{}”。</translation>
    </message>
    <message>
        <source>Two interpretations are named &apos;{}&apos;.</source>
        <translation>有两个解释都名为“{}”。</translation>
    </message>
    <message>
        <source>Two published conceptual models, against 32 real heads.</source>
        <translation>两个已发表的概念模型，对照 32 个实测水头。</translation>
    </message>
    <message>
        <source>Two thirds open</source>
        <translation>射开 2/3</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>Unconfined</source>
        <translation>潜水</translation>
    </message>
    <message>
        <source>Unconfined flow needs a map of conductivity.</source>
        <translation>潜水流需要渗透系数的平面图。</translation>
    </message>
    <message>
        <source>Unconfined flow needs the aquifer&apos;s bottom.</source>
        <translation>潜水流需要含水层的底板。</translation>
    </message>
    <message>
        <source>Understood in &apos;{}&apos;, but not part of the field: {}.</source>
        <translation>“{}”中已理解但不属于参数场的内容：{}。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unit of heads</source>
        <translation>水头单位</translation>
    </message>
    <message>
        <source>Unknown key &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>未知的键“{}”。是否指“{}”？</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>未命名研究</translation>
    </message>
    <message>
        <source>Use these images</source>
        <translation>使用这些图像</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values that vary</source>
        <translation>变化的值</translation>
    </message>
    <message>
        <source>Variance removed</source>
        <translation>方差缩减</translation>
    </message>
    <message>
        <source>Variance removed (%)</source>
        <translation>方差缩减（%）</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Views of the result</source>
        <translation>结果的各视图</translation>
    </message>
    <message>
        <source>Waiting for OPM Flow</source>
        <translation>正在等待 OPM Flow</translation>
    </message>
    <message>
        <source>Waiting for the service before attempt {}</source>
        <translation>正在等待服务，随后进行第 {} 次尝试</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>正在权衡证据</translation>
    </message>
    <message>
        <source>Weighing the whole prior</source>
        <translation>正在权衡整个先验</translation>
    </message>
    <message>
        <source>Weighs the study&apos;s interpretations by how likely each makes the measurements.</source>
        <translation>按测量数据在各解释下的似然，为研究中的解释赋权。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weight without</source>
        <translation>去掉后的权重</translation>
    </message>
    <message>
        <source>Weight ± sampling error</source>
        <translation>权重 ± 抽样误差</translation>
    </message>
    <message>
        <source>Weights compare these interpretations with one another. They are not the chance that one is true.</source>
        <translation>权重只用于这些解释之间的比较，并不是某个解释为真的概率。</translation>
    </message>
    <message>
        <source>Weights under other assumptions</source>
        <translation>其他假设下的权重</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>井</translation>
    </message>
    <message>
        <source>Well I%1</source>
        <translation>I%1 井</translation>
    </message>
    <message>
        <source>Well I1 (Mt a year)</source>
        <translation>I1 井（Mt/年）</translation>
    </message>
    <message>
        <source>Well network</source>
        <translation>井网</translation>
    </message>
    <message>
        <source>Well tests</source>
        <translation>抽水试验</translation>
    </message>
    <message>
        <source>Well {} has a depth to water, but not the elevation that it was measured from.</source>
        <translation>井 {} 有水位埋深，但没有其起算高程。</translation>
    </message>
    <message>
        <source>Well {} has its axes swapped: it is inside the site only with x and y exchanged.</source>
        <translation>井 {} 的坐标轴颠倒了：只有互换 x 和 y 它才在场地内。</translation>
    </message>
    <message>
        <source>Well {} has more than one elevation that its depth to water could be measured from. Say which in the heading, as in &apos;dtw (m btoc)&apos; or &apos;dtw (m bgs)&apos;.</source>
        <translation>井 {} 的水位埋深有不止一个可能的起算高程。请在表头中注明，例如“dtw (m btoc)”或“dtw (m bgs)”。</translation>
    </message>
    <message>
        <source>Well {} has no coordinates.</source>
        <translation>井 {} 没有坐标。</translation>
    </message>
    <message>
        <source>Well {} is duplicated from row {} with another value. Remove one, or set reduce.</source>
        <translation>井 {} 与第 {} 行重复，但数值不同。请删除其一，或设置 reduce。</translation>
    </message>
    <message>
        <source>Well {} is duplicated from row {}, and counts once.</source>
        <translation>井 {} 与第 {} 行重复，只计一次。</translation>
    </message>
    <message>
        <source>Well {} is duplicated: row {} puts it somewhere else.</source>
        <translation>井 {} 重复：第 {} 行给出了不同的位置。</translation>
    </message>
    <message>
        <source>Well {} is excluded: {}</source>
        <translation>井 {} 已排除：{}</translation>
    </message>
    <message>
        <source>Well {} is in a part of the outline with no head control. Give that part a boundary, or exclude the well.</source>
        <translation>井 {} 所在的那部分轮廓没有水头控制。请为该部分设置边界，或排除该井。</translation>
    </message>
    <message>
        <source>Well {} is in longitude and latitude. Set crs = &quot;EPSG:4326&quot; for its table.</source>
        <translation>井 {} 的坐标是经纬度。请为其表格设置 crs = &quot;EPSG:4326&quot;。</translation>
    </message>
    <message>
        <source>Well {} lies {} m outside the site. Mend its coordinates, or exclude it with a reason.</source>
        <translation>井 {} 位于场地之外 {} m。请修正其坐标，或注明理由将其排除。</translation>
    </message>
    <message>
        <source>Wells</source>
        <translation>井</translation>
    </message>
    <message>
        <source>Wells from the clipboard</source>
        <translation>来自剪贴板的井</translation>
    </message>
    <message>
        <source>Wells {} and {} are at the same place, and both count.</source>
        <translation>井 {} 与 {} 位置相同，两者都计入。</translation>
    </message>
    <message>
        <source>What &apos;{}&apos; says of recharge or leakage is not simulated. {}</source>
        <translation>“{}”中关于补给或越流的内容未予模拟。{}</translation>
    </message>
    <message>
        <source>What these wells can tell</source>
        <translation>这些井能分辨什么</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>“%1”列的内容</translation>
    </message>
    <message>
        <source>Where one more well would help</source>
        <translation>增加一口井有帮助的位置</translation>
    </message>
    <message>
        <source>Where one more well would help most: x = %1, y = %2</source>
        <translation>增加一口井最有帮助的位置：x = %1，y = %2</translation>
    </message>
    <message>
        <source>Where to monitor</source>
        <translation>监测位置</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <translation>归属</translation>
    </message>
    <message>
        <source>Width (m)</source>
        <translation>宽度（m）</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>表述</translation>
    </message>
    <message>
        <source>Work that was not saved</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Write down each view of a site. Stratarank tests them against the measured heads, and ranks them.</source>
        <translation>写下对场地的每一种看法。Stratarank 用实测水头检验它们并排序。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>XXH3 of the fields: %1</source>
        <translation>各场的 XXH3：%1</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Year %1: %2 Mt injected, %3 mobile, %4 leaked above the target</source>
        <translation>第 %1 年：已注入 %2 Mt，可动 %3，泄漏到目标层上方 %4</translation>
    </message>
    <message>
        <source>Year {} is not a report time. Years count from the start of injection, and &apos;every_years&apos; is {}.</source>
        <translation>第 {} 年不是输出时刻。年份从注入开始算起，“every_years”为 {}。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>[[column, row, x, y], …]</source>
        <translation>[[列, 行, x, y], …]</translation>
    </message>
    <message>
        <source>a file, or draw it</source>
        <translation>文件，或自行绘制</translation>
    </message>
    <message>
        <source>a number, 5 to 7, or fitted</source>
        <translation>数值、5 至 7，或“拟合”</translation>
    </message>
    <message>
        <source>a scanned map</source>
        <translation>扫描的地图</translation>
    </message>
    <message>
        <source>a second table</source>
        <translation>另一张表</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>全段</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>aquifer</source>
        <translation>含水层</translation>
    </message>
    <message>
        <source>as read</source>
        <translation>按解读结果</translation>
    </message>
    <message>
        <source>as the headings say, or m</source>
        <translation>按表头，否则为 m</translation>
    </message>
    <message>
        <source>as the texts call it</source>
        <translation>与文本中的叫法一致</translation>
    </message>
    <message>
        <source>attribute = value</source>
        <translation>属性 = 值</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>旁侧</translation>
    </message>
    <message>
        <source>between</source>
        <translation>之间</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>case</source>
        <translation>工况</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中部</translation>
    </message>
    <message>
        <source>changed since the run</source>
        <translation>运行后已改动</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>河道</translation>
    </message>
    <message>
        <source>columns, rows</source>
        <translation>列数, 行数</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>conductivity</source>
        <translation>渗透系数</translation>
    </message>
    <message>
        <source>conductivity (default)</source>
        <translation>渗透系数（默认）</translation>
    </message>
    <message>
        <source>contradicted</source>
        <translation>被否定</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>datum</source>
        <translation>基准面</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>埋深</translation>
    </message>
    <message>
        <source>dmy</source>
        <translation>日月年</translation>
    </message>
    <message>
        <source>domes</source>
        <translation>穹丘</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>排水沟</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>each is one realisation</source>
        <translation>每张为一个实现</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>全场地</translation>
    </message>
    <message>
        <source>fans</source>
        <translation>扇体</translation>
    </message>
    <message>
        <source>faults</source>
        <translation>断层</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>flux</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>for the reader</source>
        <translation>供解读器使用</translation>
    </message>
    <message>
        <source>fractures</source>
        <translation>裂隙</translation>
    </message>
    <message>
        <source>geometric</source>
        <translation>几何平均</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>地面高程</translation>
    </message>
    <message>
        <source>harmonic</source>
        <translation>调和平均</translation>
    </message>
    <message>
        <source>harmonic (default)</source>
        <translation>调和平均（默认）</translation>
    </message>
    <message>
        <source>head</source>
        <translation>水头</translation>
    </message>
    <message>
        <source>head = its heading; …</source>
        <translation>head = 其表头; …</translation>
    </message>
    <message>
        <source>head dependent</source>
        <translation>通用水头边界</translation>
    </message>
    <message>
        <source>if it is not drawn</source>
        <translation>若未绘制</translation>
    </message>
    <message>
        <source>if the heading has none</source>
        <translation>若表头未注明</translation>
    </message>
    <message>
        <source>in the unit of the heads</source>
        <translation>以水头的单位计</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>interbeds</source>
        <translation>互层</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>其名称</translation>
    </message>
    <message>
        <source>its patterns may fall anywhere</source>
        <translation>其模式可出现在任何位置</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>最新值</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>leakage</source>
        <translation>越流</translation>
    </message>
    <message>
        <source>lenses</source>
        <translation>透镜体</translation>
    </message>
    <message>
        <source>log₁₀ of kv / kh</source>
        <translation>log₁₀(kv / kh)</translation>
    </message>
    <message>
        <source>log₁₀ range</source>
        <translation>log₁₀ 范围</translation>
    </message>
    <message>
        <source>log₁₀ value</source>
        <translation>log₁₀ 值</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>m or ft</source>
        <translation>m 或 ft</translation>
    </message>
    <message>
        <source>m, ft or km</source>
        <translation>m、ft 或 km</translation>
    </message>
    <message>
        <source>map</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>map (default)</source>
        <translation>平面（默认）</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>边部</translation>
    </message>
    <message>
        <source>mdy</source>
        <translation>月日年</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>measuring point</source>
        <translation>测点高程</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>median (default)</source>
        <translation>中位数（默认）</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>near</source>
        <translation>附近</translation>
    </message>
    <message>
        <source>never perched</source>
        <translation>不会脱节</translation>
    </message>
    <message>
        <source>never saved; from the environment if empty</source>
        <translation>不会保存；留空则取自环境变量</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无量纲</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>not</source>
        <translation>非</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未解读</translation>
    </message>
    <message>
        <source>of this site: its bodies stay in place</source>
        <translation>本场地的：地质体位置不变</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>patches</source>
        <translation>斑块</translation>
    </message>
    <message>
        <source>pixels; automatic</source>
        <translation>像素；自动</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>preset: %1; seed: %2; realisations: %3; grid: %4 × %5, %6 active; trained on the %7 with %8 threads</source>
        <translation>预设：%1；种子：%2；实现：%3；网格：%4 × %5，活动单元 %6；在 %7 上以 %8 个线程训练</translation>
    </message>
    <message>
        <source>pumping</source>
        <translation>抽水</translation>
    </message>
    <message>
        <source>quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>recharge</source>
        <translation>补给</translation>
    </message>
    <message>
        <source>river</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>滤管</translation>
    </message>
    <message>
        <source>section</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>sigma</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>stated leakage {}</source>
        <translation>文本所述越流 {}</translation>
    </message>
    <message>
        <source>stated recharge {}</source>
        <translation>文本所述补给 {}</translation>
    </message>
    <message>
        <source>stickup</source>
        <translation>井口高度</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>such as 0.1 m3/s</source>
        <translation>如 0.1 m3/s</translation>
    </message>
    <message>
        <source>such as 0.1 to 10 m/d</source>
        <translation>如 0.1 至 10 m/d</translation>
    </message>
    <message>
        <source>such as 0.5 m3/s; a loss is negative</source>
        <translation>如 0.5 m3/s；损失为负</translation>
    </message>
    <message>
        <source>such as 10 to 30 m</source>
        <translation>如 10 至 30 m</translation>
    </message>
    <message>
        <source>such as 1e-4 1/d</source>
        <translation>如 1e-4 1/d</translation>
    </message>
    <message>
        <source>such as 50 to 200 mm/yr</source>
        <translation>如 50 至 200 mm/yr</translation>
    </message>
    <message>
        <source>such as 500 m3/d</source>
        <translation>如 500 m3/d</translation>
    </message>
    <message>
        <source>such as 500 m3/d; 0 for none</source>
        <translation>如 500 m3/d；没有则填 0</translation>
    </message>
    <message>
        <source>such as EPSG:26913</source>
        <translation>如 EPSG:26913</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>得到支持</translation>
    </message>
    <message>
        <source>the file&apos;s</source>
        <translation>同文件</translation>
    </message>
    <message>
        <source>the site&apos;s</source>
        <translation>同场地</translation>
    </message>
    <message>
        <source>the study, as it would be saved</source>
        <translation>研究（按将要保存的内容）</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>toward</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>transmissivity</source>
        <translation>导水系数</translation>
    </message>
    <message>
        <source>trend</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>understood, but not part of the field</source>
        <translation>已理解，但不属于参数场</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>地层单元</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>未经检验</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已采用</translation>
    </message>
    <message>
        <source>valleys</source>
        <translation>谷地</translation>
    </message>
    <message>
        <source>well = reason; …</source>
        <translation>井 = 理由; …</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>width, height; as large as the site</source>
        <translation>宽, 高；与场地同大</translation>
    </message>
    <message>
        <source>x, y in the outline image</source>
        <translation>轮廓图像中的 x, y</translation>
    </message>
    <message>
        <source>x, y, or a feature</source>
        <translation>x, y，或要素</translation>
    </message>
    <message>
        <source>xmin, ymin, xmax, ymax</source>
        <translation>x最小, y最小, x最大, y最大</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>{0} misses held-out wells by {2} {1}, and kriging by only {3} {1}.</source>
        <translation>{0} 在留出井上的误差为 {2} {1}，而克里金仅为 {3} {1}。</translation>
    </message>
    <message>
        <source>{} MPa is far from the initial pressure at this depth, {} MPa. Is the unit right?</source>
        <translation>{} MPa 与此深度的初始压力 {} MPa 相差很大。单位是否正确？</translation>
    </message>
    <message>
        <source>{} answered with status {}. {}</source>
        <translation>{} 返回了状态码 {}。{}</translation>
    </message>
    <message>
        <source>{} cells are dry. MODFLOW switches such cells off, so its heads will differ near them.</source>
        <translation>有 {} 个单元被疏干。MODFLOW 会停用这类单元，因此其附近的水头会有差异。</translation>
    </message>
    <message>
        <source>{} did not accept the key.</source>
        <translation>{} 不接受该密钥。</translation>
    </message>
    <message>
        <source>{} does better than random fields, but has no rival to be compared with.</source>
        <translation>{} 优于随机场，但没有可比较的对手。</translation>
    </message>
    <message>
        <source>{} has a weight of {}, and clearly wins {} of the {} cases.</source>
        <translation>{0} 的权重为 {1}，在 {3} 个工况中明确胜出 {2} 个。</translation>
    </message>
    <message>
        <source>{} has a weight of {}. Its lead survives resampling, the plausible sizes of model error and of contrast, and the loss of any one well.</source>
        <translation>{} 的权重为 {}。在重抽样、各种合理的模型误差与对比度以及去掉任意一口井时，其领先都成立。</translation>
    </message>
    <message>
        <source>{} is rejected: {}.</source>
        <translation>{0} 被弃用：{1:term}。</translation>
    </message>
    <message>
        <source>{} leads with a weight of only {}.</source>
        <translation>{} 领先，但权重只有 {}。</translation>
    </message>
    <message>
        <source>{} m is in no monitored layer of well {}, which are at {} m. &apos;{}&apos; moves them.</source>
        <translation>{} m 不在 {} 号井的任何监测层内，监测层位于 {} m。可用“{}”调整其位置。</translation>
    </message>
    <message>
        <source>{} needs a key. Type one, or set STRATARANK_API_KEY.</source>
        <translation>{} 需要密钥。请输入密钥，或设置 STRATARANK_API_KEY。</translation>
    </message>
    <message>
        <source>{} of the {} realisations of &apos;{}&apos; have dry cells.</source>
        <translation>“{2}”的 {1} 个实现中有 {0} 个含疏干单元。</translation>
    </message>
    <message>
        <source>{} of the {} realisations of &apos;{}&apos; have no steady state, and are left out.</source>
        <translation>“{2}”的 {1} 个实现中有 {0} 个没有稳定状态，已略去。</translation>
    </message>
    <message>
        <source>{} of {} runs failed, and were left out.</source>
        <translation>{1} 次模拟中有 {0} 次失败，已略去。</translation>
    </message>
    <message>
        <source>{} of {} runs failed. The first: {}</source>
        <translation>{1} 次模拟中有 {0} 次失败。第一次：{2}</translation>
    </message>
    <message>
        <source>{}: drawing the ensemble</source>
        <translation>{}：正在生成集合</translation>
    </message>
    <message>
        <source>{}: it offsets the beds.</source>
        <translation>{}：错断地层。</translation>
    </message>
    <message>
        <source>{}: it thins.</source>
        <translation>{}：变薄。</translation>
    </message>
    <message>
        <source>{}: measuring the decoder&apos;s error</source>
        <translation>{}：正在测量解码器的误差</translation>
    </message>
    <message>
        <source>{}: simulating flow</source>
        <translation>{}：正在模拟水流</translation>
    </message>
    <message>
        <source>{}: simulating other contrasts</source>
        <translation>{}：正在模拟其他对比度</translation>
    </message>
    <message>
        <source>{}: simulating the baseline</source>
        <translation>{}：正在模拟基线</translation>
    </message>
    <message>
        <source>{}: simulating unwritten heterogeneity</source>
        <translation>{}：正在模拟未写明的非均质性</translation>
    </message>
    <message>
        <source>{}: solving the inferred fields</source>
        <translation>{}：正在求解推断的场</translation>
    </message>
    <message>
        <source>{}: testing its claims and wordings</source>
        <translation>{}：正在检验其论断和表述</translation>
    </message>
    <message>
        <source>{}: training the VAE</source>
        <translation>{}：正在训练 VAE</translation>
    </message>
    <message>
        <source>{}: training the inverse network</source>
        <translation>{}：正在训练反演网络</translation>
    </message>
    <message>
        <source>{}: weighing the evidence</source>
        <translation>{}：正在权衡证据</translation>
    </message>
    <message>
        <source>“%1” has %2 usable images from this model. Each further one is a request to %3, with the outline and the prompt, and may cost money.</source>
        <translation>“%1”已有此模型生成的 %2 张可用图像。每多一张都要向 %3 发送一次含轮廓和提示词的请求，并可能产生费用。</translation>
    </message>
    <message>
        <source>“%1” was changed meanwhile, so the study is left as it is.</source>
        <translation>“%1”在此期间已被改动，因此研究保持不变。</translation>
    </message>
    <message>
        <source>“%1” was read as: %2.</source>
        <translation>“%1”被理解为：%2。</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>……另有 %1 条。</translation>
    </message>
    <message>
        <source>⚠ Out of date: the study has changed. Run does only what the change needs.</source>
        <translation>⚠ 已过时：研究已改动。“运行”只会计算改动所需的部分。</translation>
    </message>
    <message>
        <source>⚠ unexplained, set aside</source>
        <translation>⚠ 无法解释，已搁置</translation>
    </message>
</context>
</TS>
